package sirocco.app.log;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import java.nio.charset.Charset;
import sirocco.net.wire.PlainText;

/** Logback's layout, with nothing in a line that a terminal would obey, wherever the line's words came from. */
public final class PlainLayout extends PatternLayout {
    static LayoutWrappingEncoder<ILoggingEvent> encoder(LoggerContext context, String pattern, Charset charset) {
        PlainLayout layout = new PlainLayout();
        layout.setContext(context);
        layout.setPattern(pattern);
        layout.start();
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(context);
        encoder.setCharset(charset);
        encoder.setLayout(layout);
        encoder.start();
        return encoder;
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        return PlainText.printable(super.doLayout(event));
    }
}
