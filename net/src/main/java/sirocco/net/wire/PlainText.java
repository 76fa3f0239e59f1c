package sirocco.net.wire;

/** Keeps what players type from being anything but text, on a screen, in a log or in a terminal. */
public final class PlainText {
    private PlainText() {}

    /** Drops control characters and those that reorder or break a line, and cuts the rest between two letters. */
    public static String clean(String text, int maxLength) {
        StringBuilder kept = new StringBuilder();
        for (int letter : text.strip().codePoints().filter(PlainText::harmless).toArray()) {
            if (kept.length() + Character.charCount(letter) > maxLength) {
                break;
            }
            kept.appendCodePoint(letter);
        }
        return kept.toString().strip();
    }

    /** Text of any number of lines, with a question mark for each character that a terminal would obey. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int letter = text.codePointAt(at);
            boolean spacing = letter == '\n' || letter == '\t' || text.startsWith("\r\n", at);
            shown.appendCodePoint(spacing || harmless(letter) ? letter : '?');
        }
        return shown.toString();
    }

    private static boolean harmless(int letter) {
        return switch (Character.getType(letter)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            default -> !reorders(letter);
        };
    }

    private static boolean reorders(int letter) {
        return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    }
}
