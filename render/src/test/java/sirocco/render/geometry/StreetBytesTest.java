package sirocco.render.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.mesh.MeshBuilder;
import sirocco.render.street.Box;
import sirocco.render.street.Chunk;
import sirocco.render.street.DetailLevel;
import sirocco.render.street.Instance;
import sirocco.render.street.Lamp;
import sirocco.render.street.Prop;
import sirocco.render.street.Street;

class StreetBytesTest {
    @Test
    void streetComesBackAsItWas() {
        Box box = new Box(1, 2, 3, 4, 5, 6);
        List<DetailLevel> details = List.of(
                new DetailLevel(WarmUpFrame.TRIANGLE, 12),
                new DetailLevel(new MeshBuilder().build(), Float.POSITIVE_INFINITY));
        Instance copy =
                new Instance(new Matrix4f().translation(1, 2, 3).rotateY(1), new Vector3f(0.1f, 0.2f, 0.3f), box);
        Street street = new Street(
                List.of(new Chunk(box, details, true), new Chunk(box, List.of(), false)),
                List.of(new Prop("jar", details, List.of(copy))),
                List.of(new Lamp(new Vector3f(7, 8, 9), new Vector3f(5, 4, 3), 6, true)),
                List.of(box));

        Street back = StreetBytes.read(StreetBytes.write(street));

        assertThat(back)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*properties")
                .isEqualTo(street);
    }
}
