package sirocco.tools.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Wave;

/** The WAV format, with 16-bit samples. */
final class Wav {
    private static final int HEADER_BYTES = 44;
    private static final int FORMAT_BYTES = 16;
    private static final short PCM = 1;

    private Wav() {}

    static byte[] encode(Clip clip) {
        short[] samples = clip.pcm();
        int data = samples.length * Short.BYTES;
        int frame = clip.channels() * Short.BYTES;
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + data).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(file.capacity() - 2 * Integer.BYTES).put(ascii("WAVE"));
        file.put(ascii("fmt ")).putInt(FORMAT_BYTES).putShort(PCM).putShort((short) clip.channels());
        file.putInt(Wave.RATE).putInt(Wave.RATE * frame).putShort((short) frame).putShort((short) Short.SIZE);
        file.put(ascii("data")).putInt(data).asShortBuffer().put(samples);
        return file.array();
    }

    private static byte[] ascii(String tag) {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }
}
