package sirocco.app.film;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Size;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Wave;
import sirocco.core.image.Image;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;

/** An MP4, made by ffmpeg: the pictures as they come, and then the sound beside them. */
final class VideoFootage implements FilmOutput {
    private static final Logger LOG = LoggerFactory.getLogger(VideoFootage.class);

    /** Film grain takes many bits. */
    private static final double BITS_A_PIXEL = 0.3;

    /** The files in a scratch folder. ffmpeg is given only these names, and so no text of the user's. */
    private static final String PICTURES = "pictures.mp4";

    private static final String SOUND = "sound.raw";
    private static final String WHOLE = "whole.mp4";
    private static final String ERRORS = "errors.txt";

    private final Path file;
    private final Path scratch;
    private final Process encoder;
    private final ByteBuffer pixels;

    VideoFootage(Path file, Size size, int framesPerSecond) {
        this.file = file;
        try {
            scratch = Files.createTempDirectory("sirocco-film");
        } catch (IOException e) {
            throw UserError.cannot("write in", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        pixels = ByteBuffer.allocate(size.width() * size.height() * Integer.BYTES);
        long bitRate = Math.round(BITS_A_PIXEL * size.width() * size.height() * framesPerSecond);
        encoder = ffmpeg("-f rawvideo -pix_fmt 0rgb -s " + size + " -r " + framesPerSecond + " -i -"
                + " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -colorspace bt709"
                + " -pix_fmt yuv420p -b:v " + bitRate + " " + PICTURES);
    }

    @Override
    public void add(Image picture, Clip sound) {
        short[] samples = sound.pcm();
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
        bytes.asShortBuffer().put(samples);
        pixels.asIntBuffer().put(picture.pixels());
        try {
            Files.write(scratch.resolve(SOUND), bytes.array(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            encoder.getOutputStream().write(pixels.array());
        } catch (IOException e) {
            await(encoder);
            throw UserError.cannot("write in", scratch, e);
        }
    }

    @Override
    public void finish() {
        await(encoder);
        await(ffmpeg("-i " + PICTURES + " -f s16be -ar " + Wave.RATE + " -ac 2 -i " + SOUND
                + " -c:v copy -c:a aac -b:a 192k -movflags +faststart " + WHOLE));
        try {
            AtomicFile.copy(scratch.resolve(WHOLE), file);
        } catch (IOException e) {
            throw UserError.cannot("write", file, e);
        }
    }

    @Override
    public void close() {
        encoder.destroyForcibly().onExit().join();
        removeScratch();
    }

    private Process ffmpeg(String arguments) {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-loglevel", "error"));
        command.addAll(List.of(arguments.split(" ")));
        try {
            return new ProcessBuilder(command)
                    .directory(scratch.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(scratch.resolve(ERRORS).toFile())
                    .start();
        } catch (IOException e) {
            removeScratch();
            throw new UserError(
                    "A video needs ffmpeg, and none was found on the PATH. Install it from ffmpeg.org or with your system's packages."
                            + " A contact sheet (film --out FILE.png) needs nothing.",
                    e);
        }
    }

    private void await(Process ffmpeg) {
        try (OutputStream input = ffmpeg.getOutputStream()) {
            input.flush();
        } catch (IOException endedFirst) {
            LOG.debug("ffmpeg ended before its input did", endedFirst);
        }
        if (ffmpeg.onExit().join().exitValue() != 0) {
            throw new UserError("ffmpeg could not make the video (" + complaint() + "). See that " + scratch.getParent()
                    + " has room, or install a fuller build of ffmpeg.");
        }
    }

    private String complaint() {
        try {
            return Files.readString(scratch.resolve(ERRORS)).lines().findFirst().orElse("it gave no reason");
        } catch (IOException e) {
            return "its reason cannot be read";
        }
    }

    private void removeScratch() {
        try {
            for (String name : List.of(PICTURES, SOUND, WHOLE, ERRORS)) {
                Files.deleteIfExists(scratch.resolve(name));
            }
            Files.deleteIfExists(scratch);
        } catch (IOException e) {
            LOG.warn("{}", UserError.cannot("remove", scratch, e).getMessage());
        }
    }
}
