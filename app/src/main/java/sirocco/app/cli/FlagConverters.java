package sirocco.app.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import sirocco.core.config.Config;
import sirocco.core.match.Difficulty;
import sirocco.net.replay.ByteCount;

/** Readers of flag values. Each refuses a bad value by saying what a good one is. */
public final class FlagConverters {
    /** The longest span that a flag may name: 100 days, well inside the 207 that a tick number can count. */
    private static final int MAX_TICKS = 100 * 24 * 3600 * Config.TICK_RATE;

    private FlagConverters() {}

    /** A whole number in a range. */
    public abstract static class Whole implements ITypeConverter<Integer> {
        public final int min;
        public final int max;

        protected Whole(int min, int max) {
            this.min = min;
            this.max = max;
        }

        @Override
        public Integer convert(String text) {
            if (text.matches("[0-9]{1,10}") && Long.parseLong(text) >= min && Long.parseLong(text) <= max) {
                return Integer.valueOf(text);
            }
            throw refusal(text, "a whole number from " + min + " to " + max);
        }
    }

    public static final class Natural extends Whole {
        public Natural() {
            super(0, Integer.MAX_VALUE);
        }
    }

    public static final class Positive extends Whole {
        public Positive() {
            super(1, Integer.MAX_VALUE);
        }
    }

    public static final class Players extends Whole {
        public Players() {
            super(0, Config.MAX_PLAYERS);
        }
    }

    /** Zero asks for any free port. */
    public static final class Port extends Whole {
        public Port() {
            super(0, 0xffff);
        }
    }

    /** Seconds, decimals allowed, as ticks. */
    public static final class Seconds implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int ticks = ticks(text, Config.TICK_RATE, "seconds");
            if (ticks == 0) {
                throw refusal(text, "a number of seconds above 0");
            }
            return ticks;
        }
    }

    /** Minutes, decimals allowed, as ticks. */
    public static final class Minutes implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return ticks(text, 60 * Config.TICK_RATE, "minutes");
        }
    }

    public static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            long seed = text.matches("0[xX][0-9a-fA-F]{1,15}")
                    ? Long.parseLong(text.substring(2), 16)
                    : text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
            if (seed < 0 || seed > Config.MAX_SEED) {
                throw refusal(text, "a seed from 0 to " + Config.MAX_SEED + ", in decimal or as 0x hex");
            }
            return seed;
        }
    }

    public static final class Bytes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return ByteCount.parse(text).orElseThrow(() -> refusal(text, ByteCount.HINT));
        }
    }

    /** {@code HH:MM} as minutes from midnight. */
    public static final class TimeOfDay implements ITypeConverter<Integer> {
        private static final Pattern FORM = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])");

        @Override
        public Integer convert(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                throw refusal(text, "a time from 00:00 to 23:59");
            }
            return Integer.parseInt(form.group(1)) * 60 + Integer.parseInt(form.group(2));
        }
    }

    /** The difficulty of each team's bots. */
    public record EachTeam(Difficulty first, Difficulty second) {}

    /** One difficulty for both teams, or two with a comma between. */
    public static final class Difficulties implements ITypeConverter<EachTeam> {
        @Override
        public EachTeam convert(String text) {
            String[] names = text.toUpperCase(Locale.ROOT).split(",", Config.TEAMS);
            try {
                return new EachTeam(
                        Difficulty.valueOf(names[0].strip()), Difficulty.valueOf(names[names.length - 1].strip()));
            } catch (IllegalArgumentException unknown) {
                throw refusal(text, "easy, normal, hard or veteran, nor one of them for each team, as in easy,hard");
            }
        }
    }

    public static TypeConversionException refusal(String text, String wanted) {
        return new TypeConversionException("'" + text + "' is not " + wanted);
    }

    private static int ticks(String text, int ticksPerUnit, String unit) {
        if (text.matches("[0-9]{1,9}|[0-9]{0,9}\\.[0-9]{1,20}")) {
            long ticks = new BigDecimal(text)
                    .multiply(BigDecimal.valueOf(ticksPerUnit))
                    .setScale(0, RoundingMode.UP)
                    .longValueExact();
            if (ticks <= MAX_TICKS) {
                return (int) ticks;
            }
        }
        throw refusal(text, "a number of " + unit + ", such as 5 or 0.5, up to " + MAX_TICKS / ticksPerUnit);
    }
}
