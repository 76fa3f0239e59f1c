package sirocco.tools.sound;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.audio.sounds.Sound;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.core.window.Volumes;
import sirocco.render.image.Png;

/** {@code sound}. */
@Command(name = "sound", description = "Writes sounds as WAV files, each with its spectrogram as a PNG.")
public final class SoundCommand implements Callable<Integer> {
    private static final String FIGHT = "fight";
    private static final int FIGHT_SECONDS = 30;
    private static final Volumes FULL_ON_HEADPHONES = new Volumes(1, 1, 1, 1, 1, 1, Volumes.Output.HEADPHONES);
    private static final Spectrum.Analyser ANALYSER = new Spectrum.Analyser(1024);

    @Parameters(
            paramLabel = "NAME",
            description = "A sound, or a word of its name: rifle-near, rifle, step. 'fight' is the mix of a match of 20"
                    + " bots. The default is all of them.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write NAME.wav and NAME.png.")
    private @Nullable Path out;

    @Option(names = "--takes", description = "Also write the other takes of each sound, as NAME.2.wav and so on.")
    private boolean takes;

    @Option(names = "--list", description = "Print the names, and write nothing.")
    private boolean list;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Add the sounds of the weapons in these data files, as weapon-ID-NAME.")
    private @Nullable Path data;

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec command;

    private record Written(
            String name,
            String wav,
            String spectrogram,
            int channels,
            double seconds,
            double peakDb,
            double rmsDb,
            long centroidHz) {
        String line() {
            return String.format(
                    Locale.ROOT,
                    "%-24s %6.2f s  peak %5.1f dB  rms %5.1f dB  centroid %5d Hz",
                    name,
                    seconds,
                    peakDb,
                    rmsDb,
                    centroidHz);
        }
    }

    @Override
    public Integer call() {
        Map<String, Supplier<Clip>> chosen = choose(everything());
        if (list) {
            output.print(Map.of("names", chosen.keySet()), String.join("\n", chosen.keySet()));
            return Cli.SUCCESS;
        }
        if (out == null) {
            throw wrongCall("Say where the files go with --out DIR.");
        }
        List<Written> written = new ArrayList<>();
        for (Map.Entry<String, Supplier<Clip>> sound : chosen.entrySet()) {
            written.add(write(sound.getKey(), sound.getValue().get(), out));
        }
        output.print(
                Map.of("sounds", written), written.stream().map(Written::line).collect(Collectors.joining("\n")));
        return Cli.SUCCESS;
    }

    private Map<String, Supplier<Clip>> everything() {
        Map<String, Supplier<Clip>> sounds = new LinkedHashMap<>();
        SoundCatalogue catalogue = new SoundCatalogue();
        if (data != null) {
            catalogue.guns.add(DataFiles.load(data));
        }
        for (Sound sound : catalogue.all()) {
            IntStream.range(0, takes ? sound.takes() : 1)
                    .forEach(take -> sounds.put(
                            sound.name() + (take == 0 ? "" : "." + (take + 1)), () -> sound.synthesize(take)));
        }
        sounds.put(FIGHT, () -> Fight.record(Config.CAPTURE_SEED, FIGHT_SECONDS, FULL_ON_HEADPHONES));
        return sounds;
    }

    private Map<String, Supplier<Clip>> choose(Map<String, Supplier<Clip>> sounds) {
        for (String name : names) {
            if (sounds.keySet().stream().noneMatch(sound -> matches(sound, name))) {
                throw wrongCall("No sound is called \"" + name + "\". --list prints the names.");
            }
        }
        Set<String> all = Set.copyOf(sounds.keySet());
        sounds.keySet()
                .removeIf(sound -> !names.isEmpty() && names.stream().noneMatch(name -> picks(name, sound, all)));
        return sounds;
    }

    /** A whole name of several words picks that sound and its takes alone: rifle-own is not battle-rifle-own. */
    private static boolean picks(String name, String sound, Set<String> all) {
        return matches(sound, name) && (sound.startsWith(name) || !name.contains("-") || !all.contains(name));
    }

    private static boolean matches(String sound, String words) {
        return ("-" + sound + "-").replace('.', '-').contains("-" + words.replace('.', '-') + "-");
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }

    private static Written write(String name, Clip clip, Path folder) {
        Path wav = folder.resolve(name + ".wav");
        Path picture = folder.resolve(name + ".png");
        try {
            AtomicFile.write(wav, Wav.encode(clip));
        } catch (IOException failure) {
            throw UserError.cannot("write", wav, failure);
        }
        Png.write(Spectrogram.of(clip), picture);
        return new Written(
                name,
                wav.toString(),
                picture.toString(),
                clip.channels(),
                Math.round(clip.seconds() * 1000) / 1000.0,
                decibels(clip.peak()),
                decibels(clip.rms(0, clip.frames())),
                Math.round(ANALYSER.of(clip, 0, clip.frames()).centroid()));
    }

    private static double decibels(float amplitude) {
        return Math.round(200 * Math.log10(amplitude)) / 10.0;
    }
}
