package sirocco.net.replay;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size as people write it: {@code 5000000}, {@code 500 MB}, {@code 1.5G}, {@code 2GiB}. */
public final class ByteCount {
    public static final String HINT = "a size such as 500MB or 5GB";

    private static final String PREFIXES = "kmgt";
    private static final Pattern FORM = Pattern.compile("([0-9]{1,20}(?:\\.[0-9]{1,9})?) *(?:([kmgt])(i?))?b?");

    private ByteCount() {}

    /** The bytes, or nothing if the text is no size. A kilobyte is 1,000 bytes, and a KiB 1,024. */
    public static OptionalLong parse(String text) {
        Matcher form = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        // Without a unit a point can only part thousands, and 5.000 must not become five bytes.
        if (!form.matches() || (form.group(2) == null && form.group(1).contains("."))) {
            return OptionalLong.empty();
        }
        int power = form.group(2) == null ? 0 : PREFIXES.indexOf(form.group(2)) + 1;
        BigDecimal unit =
                BigDecimal.valueOf("i".equals(form.group(3)) ? 1024 : 1000).pow(power);
        return OptionalLong.of(new BigDecimal(form.group(1))
                .multiply(unit)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue());
    }
}
