package sirocco.tools.sound;

import java.math.BigDecimal;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.core.image.Image;

/** A picture of a clip: its waveform, and under it the level at each frequency, on a scale of octaves. */
final class Spectrogram {
    private static final int MARGIN = 32;
    private static final int PLOT_WIDTH = 768;
    private static final int WAVEFORM_HEIGHT = 96;
    private static final int PLOT_HEIGHT = 288;
    private static final int FOOTER = 16;

    private static final double LOWEST_HERTZ = 30;
    private static final double HIGHEST_HERTZ = 20_000;

    /** The decibels from the loudest spot down to black. */
    private static final double DEPTH = 70;

    /** Lows need a long window to be told apart, and highs a short one to keep their timing. */
    private static final double CROSSOVER_HERTZ = 500;

    private static final Spectrum.Analyser LONG_WINDOW = new Spectrum.Analyser(2048);
    private static final Spectrum.Analyser SHORT_WINDOW = new Spectrum.Analyser(512);

    /** The short window's bins are four times as wide, and gather that much more noise. */
    private static final double WIDER_BINS_DECIBELS = 6;

    private static final int[] HEAT = {0x000004, 0x320a5e, 0x781c6d, 0xbc3754, 0xed6925, 0xfbb61a, 0xfcffa4};
    private static final int BACKGROUND = 0x14161a;
    private static final int PEAKS = 0x4d7fa8;
    private static final int BODY = 0xa8d4f5;
    private static final int INK = 0xc8ccd2;

    private final Clip clip;
    private final Image image = Image.filled(MARGIN + PLOT_WIDTH, WAVEFORM_HEIGHT + PLOT_HEIGHT + FOOTER, BACKGROUND);

    private Spectrogram(Clip clip) {
        this.clip = clip;
    }

    static Image of(Clip clip) {
        Spectrogram picture = new Spectrogram(clip);
        picture.drawWaveform();
        picture.drawLevels();
        picture.labelFrequencies();
        picture.labelTimes();
        return picture.image;
    }

    private void drawWaveform() {
        for (int x = 0; x < PLOT_WIDTH; x++) {
            int from = frameAt(x);
            int to = Math.min(clip.frames(), Math.max(from + 1, frameAt(x + 1)));
            float least = 0;
            float most = 0;
            for (int frame = from; frame < to; frame++) {
                for (int channel = 0; channel < clip.channels(); channel++) {
                    least = Math.min(least, clip.sample(frame, channel));
                    most = Math.max(most, clip.sample(frame, channel));
                }
            }
            float rms = clip.rms(from, to);
            drawBar(x, least, most, PEAKS);
            drawBar(x, Math.max(least, -rms), Math.min(most, rms), BODY);
        }
    }

    private void drawBar(int x, float least, float most, int colour) {
        int middle = WAVEFORM_HEIGHT / 2;
        for (int y = Math.round(middle * (1 - most)); y <= Math.round(middle * (1 - least)); y++) {
            image.set(MARGIN + x, y, colour);
        }
    }

    /** Levels are per octave, so pink noise is one colour from top to bottom, about as it is heard. */
    private void drawLevels() {
        double[][] levels = new double[PLOT_WIDTH][PLOT_HEIGHT];
        double loudest = Double.NEGATIVE_INFINITY;
        for (int x = 0; x < PLOT_WIDTH; x++) {
            Spectrum lows = LONG_WINDOW.of(clip, frameAt(x), frameAt(x + 1));
            Spectrum highs = SHORT_WINDOW.of(clip, frameAt(x), frameAt(x + 1));
            for (int y = 0; y < PLOT_HEIGHT; y++) {
                double low = hertzAt(y + 1);
                double high = hertzAt(y);
                double level =
                        low < CROSSOVER_HERTZ ? lows.level(low, high) : highs.level(low, high) - WIDER_BINS_DECIBELS;
                levels[x][y] = level + 10 * Math.log10(low);
                loudest = Math.max(loudest, levels[x][y]);
            }
        }
        for (int x = 0; x < PLOT_WIDTH; x++) {
            for (int y = 0; y < PLOT_HEIGHT; y++) {
                image.set(MARGIN + x, WAVEFORM_HEIGHT + y, heat(1 + (levels[x][y] - loudest) / DEPTH));
            }
        }
    }

    private void labelFrequencies() {
        for (int hertz : new int[] {50, 100, 200, 500, 1000, 2000, 5000, 10_000}) {
            double share = Math.log(HIGHEST_HERTZ / hertz) / Math.log(HIGHEST_HERTZ / LOWEST_HERTZ);
            int y = WAVEFORM_HEIGHT + (int) (share * PLOT_HEIGHT);
            Digits.write(
                    image, hertz < 1000 ? Integer.toString(hertz) : hertz / 1000 + "k", 2, y - Digits.HEIGHT / 2, INK);
            for (int x = MARGIN - 4; x < MARGIN; x++) {
                image.set(x, y, INK);
            }
        }
    }

    private void labelTimes() {
        double step = Math.pow(10, Math.floor(Math.log10(clip.seconds() / 2)));
        step *= clip.seconds() / step > 10 ? 2 : 1;
        for (int mark = 0; mark * step < clip.seconds(); mark++) {
            int x = MARGIN + (int) (mark * step / clip.seconds() * PLOT_WIDTH);
            String seconds = BigDecimal.valueOf(Math.round(mark * step * 1000), 3)
                    .stripTrailingZeros()
                    .toPlainString();
            Digits.write(image, seconds + "s", x + 3, image.height() - Digits.HEIGHT - 2, INK);
            for (int y = image.height() - FOOTER; y < image.height(); y++) {
                image.set(x, y, INK);
            }
        }
    }

    private int frameAt(int x) {
        return (int) ((long) x * clip.frames() / PLOT_WIDTH);
    }

    private static double hertzAt(int y) {
        return HIGHEST_HERTZ * Math.pow(LOWEST_HERTZ / HIGHEST_HERTZ, (double) y / PLOT_HEIGHT);
    }

    private static int heat(double share) {
        double place = Math.max(0, share) * (HEAT.length - 1);
        int below = Math.min((int) place, HEAT.length - 2);
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (HEAT[below] >> shift) & 0xff;
            int to = (HEAT[below + 1] >> shift) & 0xff;
            colour |= (int) (from + (to - from) * (place - below)) << shift;
        }
        return colour;
    }
}
