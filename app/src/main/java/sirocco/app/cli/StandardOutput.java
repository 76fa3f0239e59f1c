package sirocco.app.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The standard output of one call. With {@code --json} it sees to it that there is one object, however the call ends. */
public final class StandardOutput extends OutputStream {
    private final PrintStream out;
    private final boolean json;
    private volatile String empty = "{}";
    private boolean begun;
    private boolean replaced;

    /** It looks for the flag itself, because a wrong call is never parsed to its end. */
    public StandardOutput(OutputStream out, List<String> arguments) {
        this.out = new PrintStream(out, false, StandardCharsets.UTF_8);
        this.json = arguments.contains(Output.JSON_FLAG);
    }

    /** Sets the result for {@link #giveEmpty}. It is written out now, because a signal leaves little time. */
    public void prepareEmpty(Object result) {
        if (json) {
            empty = Output.toJson(result);
        }
    }

    /** Gives the result of having done nothing, unless the command's own is out already. */
    public void giveEmpty() {
        replace(empty);
    }

    /** Gives the error, unless the command's own result is out already. */
    public void fail(String error) {
        if (json) {
            replace(Output.toJson(Map.of(Output.ERROR_FIELD, error)));
        }
    }

    /** Whether any of what was written did not arrive. */
    boolean lost() {
        return out.checkError();
    }

    private synchronized void replace(String object) {
        if (json && !begun) {
            new PrintWriter(this, true, StandardCharsets.UTF_8).println(object);
            replaced = true;
        }
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (!replaced) {
            begun = true;
            out.write(bytes, from, length);
        }
    }

    @Override
    public void flush() {
        out.flush();
    }
}
