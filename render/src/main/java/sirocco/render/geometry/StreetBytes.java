package sirocco.render.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.Box;
import sirocco.render.street.Chunk;
import sirocco.render.street.DetailLevel;
import sirocco.render.street.Instance;
import sirocco.render.street.Lamp;
import sirocco.render.street.Prop;
import sirocco.render.street.Showing;
import sirocco.render.street.Street;

/** A street as bytes, for the cache. Its key holds the code, so the layout needs no version of its own. */
public final class StreetBytes {
    private ByteBuffer bytes;

    private StreetBytes(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
    }

    public static byte[] write(Street street) {
        StreetBytes out = new StreetBytes(ByteBuffer.allocate(0));
        out.putAll(street.chunks(), out::putChunk);
        out.putAll(street.props(), out::putProp);
        out.putAll(street.lamps(), out::putLamp);
        out.putAll(street.occluders(), out::putBox);
        return Arrays.copyOf(out.bytes.array(), out.bytes.position());
    }

    public static Street read(byte[] bytes) {
        StreetBytes in = new StreetBytes(ByteBuffer.wrap(bytes));
        return new Street(in.all(in::chunk), in.all(in::prop), in.all(in::lamp), in.all(in::box));
    }

    private void putChunk(Chunk chunk) {
        putBox(chunk.bounds());
        putAll(chunk.details(), this::putDetail);
        putInts(chunk.castsShadow() ? 1 : 0);
        putShowing(chunk.showing());
    }

    private Chunk chunk() {
        return new Chunk(box(), all(this::detail), ints()[0] == 1, showing());
    }

    private void putProp(Prop prop) {
        putInts(prop.name().codePoints().toArray());
        putAll(prop.details(), this::putDetail);
        putAll(prop.instances(), this::putInstance);
    }

    private Prop prop() {
        int[] name = ints();
        return new Prop(new String(name, 0, name.length), all(this::detail), all(this::instance));
    }

    private void putInstance(Instance instance) {
        putFloats(instance.transform().get(new float[16]));
        putVector(instance.tint());
        putBox(instance.bounds());
        putShowing(instance.showing());
    }

    private Instance instance() {
        return new Instance(new Matrix4f().set(floats()), new Vector3f(floats()), box(), showing());
    }

    private void putShowing(Showing showing) {
        putInts(showing.fixture(), showing.phases());
        putFloats(showing.swing());
    }

    private Showing showing() {
        int[] when = ints();
        return new Showing(when[0], when[1], floats()[0]);
    }

    private void putDetail(DetailLevel detail) {
        putFloats(detail.mesh().vertices());
        putInts(detail.mesh().indices());
        putFloats(detail.range());
    }

    private DetailLevel detail() {
        return new DetailLevel(new Mesh(floats(), ints()), floats()[0]);
    }

    private void putLamp(Lamp lamp) {
        putVector(lamp.position());
        putVector(lamp.colour());
        putFloats(lamp.radius());
        putInts(lamp.byDay() ? 1 : 0);
    }

    private Lamp lamp() {
        return new Lamp(new Vector3f(floats()), new Vector3f(floats()), floats()[0], ints()[0] == 1);
    }

    private void putBox(Box box) {
        putFloats(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    private Box box() {
        float[] sides = floats();
        return new Box(sides[0], sides[1], sides[2], sides[3], sides[4], sides[5]);
    }

    private void putVector(Vector3fc vector) {
        putFloats(vector.x(), vector.y(), vector.z());
    }

    private <T> void putAll(List<T> items, Consumer<T> put) {
        putInts(items.size());
        items.forEach(put);
    }

    private <T> List<T> all(Supplier<T> get) {
        List<T> items = new ArrayList<>();
        for (int left = ints()[0]; left > 0; left--) {
            items.add(get.get());
        }
        return items;
    }

    private void putFloats(float... values) {
        room(values.length).asFloatBuffer().put(values);
    }

    private float[] floats() {
        float[] values = new float[bytes.getInt()];
        take(values.length).asFloatBuffer().get(values);
        return values;
    }

    private void putInts(int... values) {
        room(values.length).asIntBuffer().put(values);
    }

    private int[] ints() {
        int[] values = new int[bytes.getInt()];
        take(values.length).asIntBuffer().get(values);
        return values;
    }

    /** Writes a count of words, and returns the place for them. */
    private ByteBuffer room(int words) {
        int needed = bytes.position() + Integer.BYTES * (1 + words);
        if (needed > bytes.capacity()) {
            bytes = ByteBuffer.allocate(2 * needed).order(bytes.order()).put(bytes.flip());
        }
        bytes.putInt(words);
        return take(words);
    }

    private ByteBuffer take(int words) {
        ByteBuffer part = bytes.slice().order(bytes.order());
        bytes.position(bytes.position() + Integer.BYTES * words);
        return part;
    }
}
