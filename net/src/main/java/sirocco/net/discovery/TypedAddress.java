package sirocco.net.discovery;

import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.session.Hosting;

/** A host and a port, read from what a player typed or pasted. */
record TypedAddress(String host, int port) {
    static final int MAX_PORT = 0xffff;

    /** Longer text is no address, and is not searched. */
    private static final int MAX_LENGTH = 400;

    /** What a chat program or a browser puts around an address: quotes, brackets, a scheme, a path, a full stop. */
    private static final Pattern WRAPPED = Pattern.compile(
            "[\\s\"'`*<(\\p{Pi}„]*(?:[a-zA-Z][a-zA-Z0-9+.-]*://|//|\\\\\\\\)?([^/?#]*?)(?:[/?#]\\S*)?[\\s\"'`*>).,;!\\p{Pi}\\p{Pf}]*");

    /** A host in brackets, or one without colons, and perhaps a port; or else a bare IPv6 address. */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:\\[([^\\]]+)]|([^:\\s]+))(?:(?:\\s*:\\s*|\\s+)([0-9]{1,5}))?|([0-9a-fA-F]*:[0-9a-fA-F]*:\\S*)");

    /** A host's game shows its addresses as "A or B", of which the first is taken. */
    static Optional<TypedAddress> parse(String typed) {
        if (typed.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", "");
        Matcher wrapped = WRAPPED.matcher(plain.replaceFirst("(?s)\\sor\\s.*", ""));
        Matcher parts = ADDRESS.matcher(wrapped.matches() ? wrapped.group(1) : "");
        if (!parts.matches()) {
            return Optional.empty();
        }
        String host = Stream.of(parts.group(1), parts.group(2), parts.group(4))
                .filter(Objects::nonNull)
                .collect(Collectors.joining());
        int port = parts.group(3) == null ? Hosting.DEFAULT_PORT : Integer.parseInt(parts.group(3));
        return port >= 1 && port <= MAX_PORT ? Optional.of(new TypedAddress(host, port)) : Optional.empty();
    }
}
