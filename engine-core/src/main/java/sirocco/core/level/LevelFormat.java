package sirocco.core.level;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * A level as bytes, for replays and for clients: a version byte, then the level's fields in order, deflated.
 *
 * <p>Format 2 adds sections after format 1's fields, each behind a tag, in the order of the tags. A section that holds
 * its default is left out, so a level's bytes and hash stay the same when a new section is invented. A level with no
 * section is written as format 1.
 */
public final class LevelFormat {
    private static final int WITHOUT_SECTIONS = 1;
    private static final int WITH_SECTIONS = 2;

    private static final int THEME = 1;
    private static final int WEATHER = 2;
    private static final int MARKERS = 3;

    /** It has nothing behind its tag. */
    private static final int PLACES_BALCONIES = 4;

    private static final int FIXTURES = 5;

    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private LevelFormat() {}

    public static byte[] write(Level level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(sections(level).length == 0 ? WITHOUT_SECTIONS : WITH_SECTIONS);
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(fields(level));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads what {@link #write} wrote, or throws an exception that says what is wrong, or past {@link LevelLimits}. */
    public static Level read(byte[] bytes) throws IOException {
        if (bytes.length > LevelLimits.BYTES) {
            throw new IOException("the level has " + bytes.length + " bytes, and the limit is " + LevelLimits.BYTES);
        }
        if (bytes.length == 0 || (bytes[0] != WITHOUT_SECTIONS && bytes[0] != WITH_SECTIONS)) {
            throw new IOException("the level is not in format 1 or 2, the only ones that this version reads");
        }
        InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(bytes, 1, bytes.length - 1));
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(inflated))) {
            Level level = new Level(
                    readBounds(in),
                    readList(in, LevelLimits.BRUSHES, "brushes", LevelFormat::readBrush),
                    readList(in, LevelLimits.PLACEMENTS, "placements", LevelFormat::readPlacement),
                    readList(in, LevelLimits.SPAWNS, "spawns", LevelFormat::readSpawn),
                    readList(in, LevelLimits.OBJECTIVES, "objectives", LevelFormat::readObjective),
                    readList(in, LevelLimits.AREAS, "named places", LevelFormat::readArea),
                    opens(in, THEME) ? readChoice(in, Theme.values()) : Theme.MEDINA,
                    opens(in, WEATHER) ? readChoice(in, WeatherKind.values()) : WeatherKind.CLEAR,
                    opens(in, MARKERS)
                            ? readList(in, LevelLimits.MARKERS, "markers", LevelFormat::readMarker)
                            : List.of(),
                    opens(in, PLACES_BALCONIES),
                    opens(in, FIXTURES)
                            ? readList(in, LevelLimits.FIXTURES, "fixtures", LevelFormat::readFixture)
                            : List.of());
            if (in.read() >= 0) {
                throw new IOException("the level has bytes after its end, or a section from a later version");
            }
            Optional<String> breach = LevelLimits.breach(level);
            if (breach.isPresent()) {
                throw new IOException(breach.get());
            }
            return level;
        } catch (EOFException e) {
            throw new IOException("the level is cut short", e);
        } catch (ZipException | UTFDataFormatException e) {
            throw new IOException("the level is damaged", e);
        }
    }

    /** FNV-1a over the fields before they are deflated, since compressors differ between computers. */
    static long hash(Level level) {
        long hash = FNV_OFFSET;
        for (byte next : fields(level)) {
            hash = (hash ^ (next & 0xff)) * FNV_PRIME;
        }
        return hash;
    }

    private static byte[] fields(Level level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes))) {
            writeBounds(out, level.bounds());
            writeList(out, level.brushes(), LevelFormat::writeBrush);
            writeList(out, level.placements(), LevelFormat::writePlacement);
            writeList(out, level.spawns(), LevelFormat::writeSpawn);
            writeList(out, level.objectives(), LevelFormat::writeObjective);
            writeList(out, level.areas(), LevelFormat::writeArea);
            out.write(sections(level));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static byte[] sections(Level level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            if (level.theme() != Theme.MEDINA) {
                out.writeByte(THEME);
                out.writeByte(level.theme().ordinal());
            }
            if (level.weather() != WeatherKind.CLEAR) {
                out.writeByte(WEATHER);
                out.writeByte(level.weather().ordinal());
            }
            if (!level.markers().isEmpty()) {
                out.writeByte(MARKERS);
                writeList(out, level.markers(), LevelFormat::writeMarker);
            }
            if (level.placesBalconies()) {
                out.writeByte(PLACES_BALCONIES);
            }
            if (!level.fixtures().isEmpty()) {
                out.writeByte(FIXTURES);
                writeList(out, level.fixtures(), LevelFormat::writeFixture);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Steps over a section's tag if it comes next. */
    private static boolean opens(InputStream in, int tag) throws IOException {
        in.mark(1);
        if (in.read() == tag) {
            return true;
        }
        in.reset();
        return false;
    }

    private static void writeBounds(DataOutput out, Bounds box) throws IOException {
        writeInts(out, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    private static Bounds readBounds(DataInput in) throws IOException {
        return new Bounds(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt());
    }

    private static void writeBrush(DataOutput out, Brush brush) throws IOException {
        writeBounds(out, brush.bounds());
        writeList(out, brush.cuts(), (to, cut) -> writeInts(to, cut.nx(), cut.ny(), cut.nz(), cut.distance()));
        out.writeByte(brush.surface().ordinal());
        out.writeByte(brush.blocks());
    }

    private static Brush readBrush(DataInput in) throws IOException {
        return new Brush(
                readBounds(in),
                readList(in, LevelLimits.CUTS, "cuts in one brush", LevelFormat::readPlane),
                readChoice(in, Surface.values()),
                in.readUnsignedByte());
    }

    private static Plane readPlane(DataInput in) throws IOException {
        return new Plane(in.readInt(), in.readInt(), in.readInt(), in.readInt());
    }

    private static void writePlacement(DataOutput out, Placement piece) throws IOException {
        out.writeUTF(piece.kind());
        writeInts(out, piece.x(), piece.y(), piece.z(), piece.yaw());
        writeInts(out, piece.width(), piece.height(), piece.depth(), piece.variant());
    }

    private static Placement readPlacement(DataInput in) throws IOException {
        return new Placement(
                readName(in),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt());
    }

    private static void writeSpawn(DataOutput out, SpawnPoint spawn) throws IOException {
        writeInts(out, spawn.x(), spawn.y(), spawn.z(), spawn.yaw(), spawn.team());
    }

    private static SpawnPoint readSpawn(DataInput in) throws IOException {
        return new SpawnPoint(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt());
    }

    private static void writeObjective(DataOutput out, Objective objective) throws IOException {
        out.writeUTF(objective.name());
        writeInts(out, objective.x(), objective.y(), objective.z(), objective.radius());
    }

    private static Objective readObjective(DataInput in) throws IOException {
        return new Objective(readName(in), in.readInt(), in.readInt(), in.readInt(), in.readInt());
    }

    private static void writeArea(DataOutput out, Area area) throws IOException {
        out.writeUTF(area.name());
        out.writeByte(area.space().ordinal());
        writeBounds(out, area.bounds());
    }

    private static Area readArea(DataInput in) throws IOException {
        return new Area(readName(in), readChoice(in, Space.values()), readBounds(in));
    }

    private static void writeMarker(DataOutput out, Marker marker) throws IOException {
        out.writeByte(marker.role().ordinal());
        out.writeUTF(marker.name());
        writeInts(out, marker.x(), marker.y(), marker.z(), marker.yaw(), marker.radius(), marker.team());
    }

    private static Marker readMarker(DataInput in) throws IOException {
        return new Marker(
                readChoice(in, Marker.Role.values()),
                readName(in),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt());
    }

    private static void writeFixture(DataOutput out, Fixture fixture) throws IOException {
        out.writeByte(fixture.kind().ordinal());
        writePlacement(out, fixture.piece());
        writeInts(out, fixture.firstBrush(), fixture.brushCount());
        writeList(out, fixture.parts(), (to, part) -> {
            writeBrush(to, part.brush());
            to.writeByte(part.phases());
        });
    }

    private static Fixture readFixture(DataInput in) throws IOException {
        return new Fixture(
                readChoice(in, Fixture.Kind.values()),
                readPlacement(in),
                in.readInt(),
                in.readInt(),
                readList(
                        in,
                        LevelLimits.FIXTURE_PARTS,
                        "parts in one fixture",
                        from -> new Fixture.Part(readBrush(from), from.readUnsignedByte())));
    }

    private static void writeInts(DataOutput out, int... values) throws IOException {
        for (int value : values) {
            out.writeInt(value);
        }
    }

    private static String readName(DataInput in) throws IOException {
        String name = in.readUTF();
        if (name.length() > LevelLimits.NAME_LENGTH) {
            throw new IOException("the level has a name of more than " + LevelLimits.NAME_LENGTH + " letters");
        }
        return name;
    }

    private static <T> T readChoice(DataInput in, T[] choices) throws IOException {
        int ordinal = in.readUnsignedByte();
        if (ordinal >= choices.length) {
            throw new IOException(
                    "the level names a surface, space, theme, weather, marker or fixture that this version does not know");
        }
        return choices[ordinal];
    }

    private static <T> void writeList(DataOutput out, List<T> entries, EntryWriter<T> writer) throws IOException {
        out.writeInt(entries.size());
        for (T entry : entries) {
            writer.write(out, entry);
        }
    }

    private static <T> List<T> readList(DataInput in, int most, String what, EntryReader<T> reader) throws IOException {
        int size = in.readInt();
        if (size < 0 || size > most) {
            throw new IOException("the level has " + size + " " + what + ", and the limit is " + most);
        }
        List<T> entries = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            entries.add(reader.read(in));
        }
        return List.copyOf(entries);
    }

    private interface EntryWriter<T> {
        void write(DataOutput out, T entry) throws IOException;
    }

    private interface EntryReader<T> {
        T read(DataInput in) throws IOException;
    }
}
