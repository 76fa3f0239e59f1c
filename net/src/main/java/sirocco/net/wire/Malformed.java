package sirocco.net.wire;

/** Bytes that do not follow the format. Strangers can cause it at will, so it carries no costly stack trace. */
public final class Malformed extends RuntimeException {
    public Malformed(String what) {
        super(what, null, false, false);
    }
}
