package sirocco.app.log;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import sirocco.net.wire.PlainText;

/** Logback's layout, with nothing in a line that a terminal would obey, wherever the line's words came from. */
public final class PlainLayout extends PatternLayout {
    @Override
    public String doLayout(ILoggingEvent event) {
        return PlainText.printable(super.doLayout(event));
    }
}
