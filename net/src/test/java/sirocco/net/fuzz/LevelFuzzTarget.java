package sirocco.net.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.LevelFormat;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.Placement;
import sirocco.core.level.Plane;
import sirocco.core.level.Space;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.math.Fixed;

/** What Jazzer drives: the decoder of a host's level, with bytes that are damaged outside their compression or inside. */
public final class LevelFuzzTarget {
    private static final int TEN = Fixed.of(10);
    private static final Bounds BOX = new Bounds(-TEN, -TEN, -TEN, TEN, TEN, TEN);
    private static final byte[] SOUND = LevelFormat.write(new Level(
            BOX,
            List.of(new Brush(BOX, List.of(new Plane(0, Fixed.ONE, 0, 0)), Surface.STONE, Brush.SOLID)),
            List.of(new Placement("CRATE", 0, 0, 0, 0, TEN, TEN, TEN, 1)),
            List.of(new SpawnPoint(0, 0, 0, 0, 1)),
            List.of(new Objective("A", 0, 0, 0, TEN)),
            List.of(new Area("Yard", Space.OPEN, BOX)),
            Theme.HARBOUR,
            WeatherKind.RAIN,
            List.of(new Marker(Marker.Role.SHOP, "Shop", 0, 0, 0, 0, TEN, -1)),
            true));

    private static int read;
    private static int refused;

    private LevelFuzzTarget() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
        byte[] fields = new InflaterInputStream(new ByteArrayInputStream(SOUND, 1, SOUND.length - 1)).readAllBytes();
        byte[] bytes = switch (data.consumeInt(0, 4)) {
            case 0 -> data.consumeRemainingAsBytes();
            case 1 -> damage(SOUND.clone(), data);
            case 2 -> pack(data.consumeRemainingAsBytes());
            case 3 -> pack(damage(Arrays.copyOf(fields, data.consumeInt(1, 2 * fields.length)), data));
            default -> pack(damage(fields, data));
        };
        Level level;
        try {
            level = LevelFormat.read(bytes);
        } catch (IOException refusal) {
            if (!refusal.getMessage().startsWith("the level ")) {
                throw refusal;
            }
            refused++;
            return;
        }
        read++;
        if (!LevelFormat.read(LevelFormat.write(level)).equals(level)) {
            throw new IllegalStateException("A level that was accepted does not survive its format");
        }
    }

    public static void fuzzerTearDown() {
        System.out.println("Read " + read + " levels and refused " + refused);
    }

    private static byte[] damage(byte[] bytes, FuzzedDataProvider data) {
        while (data.remainingBytes() > 0) {
            bytes[data.consumeInt(0, bytes.length - 1)] ^= data.consumeByte();
        }
        return bytes;
    }

    private static byte[] pack(byte[] fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(SOUND[0]);
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(fields);
        }
        return bytes.toByteArray();
    }
}
