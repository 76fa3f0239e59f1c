package sirocco.audio.synth;

/** The power at each frequency in a stretch of a clip. */
public final class Spectrum {
    private final double[] power;

    private Spectrum(double[] power) {
        this.power = power;
    }

    /** Takes spectra of one size, which is a power of two. A sine at full scale has a power of 1 in its bin. */
    public static final class Analyser {
        private final int size;
        private final double[] cosine;
        private final double[] sine;

        public Analyser(int size) {
            this.size = size;
            cosine = new double[size];
            sine = new double[size];
            for (int i = 0; i < size; i++) {
                cosine[i] = StrictMath.cos(2 * Math.PI * i / size);
                sine[i] = StrictMath.sin(2 * Math.PI * i / size);
            }
        }

        /** The mean over all channels, and over windows whose middles lie from one frame up to another. */
        public Spectrum of(Clip clip, int from, int to) {
            double[] power = new double[size / 2];
            int hop = size / 4;
            int windows = Math.max(1, (to - from) / hop);
            double scale = 16.0 / size / size / windows / clip.channels();
            for (int window = 0; window < windows; window++) {
                for (int channel = 0; channel < clip.channels(); channel++) {
                    double[] real = windowed(clip, channel, from + window * hop - size / 2);
                    double[] imaginary = new double[size];
                    transform(real, imaginary);
                    for (int bin = 0; bin < power.length; bin++) {
                        power[bin] += scale * (real[bin] * real[bin] + imaginary[bin] * imaginary[bin]);
                    }
                }
            }
            return new Spectrum(power);
        }

        /** Under a Hann window, and in the bit-reversed order that the transform starts from. */
        private double[] windowed(Clip clip, int channel, int start) {
            double[] samples = new double[size];
            int unusedBits = Integer.numberOfLeadingZeros(size - 1);
            for (int i = Math.max(0, -start); i < size && start + i < clip.frames(); i++) {
                samples[Integer.reverse(i) >>> unusedBits] = clip.sample(start + i, channel) * (1 - cosine[i]) / 2;
            }
            return samples;
        }

        private void transform(double[] real, double[] imaginary) {
            for (int half = 1; half < size; half *= 2) {
                int stride = size / (2 * half);
                for (int group = 0; group < size; group += 2 * half) {
                    for (int k = 0; k < half; k++) {
                        int even = group + k;
                        int odd = even + half;
                        double x = real[odd] * cosine[k * stride] + imaginary[odd] * sine[k * stride];
                        double y = imaginary[odd] * cosine[k * stride] - real[odd] * sine[k * stride];
                        real[odd] = real[even] - x;
                        imaginary[odd] = imaginary[even] - y;
                        real[even] += x;
                        imaginary[even] += y;
                    }
                }
            }
        }
    }

    /** The mean power of the bins in a band, in decibels. */
    public double level(double lowHertz, double highHertz) {
        int first = bin(lowHertz);
        int last = Math.max(first, bin(highHertz) - 1);
        double sum = Double.MIN_NORMAL;
        for (int bin = first; bin <= last; bin++) {
            sum += power[bin];
        }
        return 10 * Math.log10(sum / (last - first + 1));
    }

    /** The mean frequency in hertz, weighted by power: how bright it is. */
    public double centroid() {
        double sum = Double.MIN_NORMAL;
        double moment = 0;
        for (int bin = 0; bin < power.length; bin++) {
            sum += power[bin];
            moment += bin * power[bin];
        }
        return moment / sum * Wave.RATE / (2 * power.length);
    }

    private int bin(double hertz) {
        return (int) Math.min(power.length - 1, Math.round(hertz * 2 * power.length / Wave.RATE));
    }
}
