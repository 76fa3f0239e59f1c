package sirocco.render.street;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.render.street.TestLevels.box;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.check.DressingCheck;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.kit.FlatRoof;
import sirocco.render.street.kit.PieceDrawing;
import sirocco.render.street.kit.Surfacing;
import sirocco.render.street.kit.ThemeDressing;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.WallFace;

/** A theme that shares nothing with the medina, with the least facade that the docs show. */
class ThemeDressingTest {
    private static final Paint IRON = new Paint(Material.CORRUGATED, Palette.TEAL);
    private static final Paint CONCRETE = new Paint(Material.CONCRETE);
    private static final Surfacing SURFACING = new Surfacing(
            CONCRETE,
            CONCRETE,
            CONCRETE,
            CONCRETE,
            CONCRETE,
            CONCRETE,
            CONCRETE,
            IRON,
            IRON,
            CONCRETE,
            new Vector3f(1),
            0);

    private static final class TinTown implements ThemeDressing, Backdrop {
        @Override
        public Surfacing surfacing() {
            return SURFACING;
        }

        @Override
        public void facade(WallFace face) {
            Pen wall = face.pen().paint(IRON);
            Skin skin = new Skin(face.openings());
            skin.band(wall, 0, -0.1f, face.length(), face.height());
            skin.reveals(wall);
            for (Opening hole : face.openings()) {
                if (!hole.goesThrough()) {
                    Pen door = wall.at(hole.x(), hole.y(), 0).paint(Material.PLANKS);
                    Glazing.back(door, hole).face(Glazing.outline(door, hole));
                }
            }
        }

        @Override
        public void roof(Pen map, Neighbours town, Plot building) {
            new FlatRoof(town, building, SURFACING).draw(map, IRON);
        }

        @Override
        public Map<String, PieceDrawing> pieces() {
            return Map.of(
                    "BUOY",
                    PieceDrawing.standing(
                            (pen, plot) -> pen.paint(Material.RUBBER).block(0.3f, 0.3f, 0.3f, 0)));
        }

        @Override
        public Backdrop backdrop() {
            return this;
        }

        @Override
        public List<Plot> behind(Plot gate) {
            return List.of();
        }

        @Override
        public float height(float x, float z) {
            return -0.2f;
        }

        @Override
        public Pen land(Pen middle) {
            return middle.paint(CONCRETE);
        }

        @Override
        public void furnish(Pen pen, Spot spot) {
            pen.paint(IRON).block(6, 4, 6, 0);
        }
    }

    @Test
    void aThemeOfItsOwnDressesASoundTown() {
        Level level = town().place("BUOY", box(4, 0, 4, 4.3, 0.3, 4.3), 0).finish();
        Street street = StreetDressing.build(level, Preset.LOW, new TinTown());

        assertThat(materials(street))
                .containsExactlyInAnyOrder(Material.CONCRETE, Material.CORRUGATED, Material.PLANKS, Material.RUBBER);
        assertThat(DressingCheck.of(level, street).flaws()).isEmpty();
    }

    @Test
    void aPieceThatItLacksIsBorrowedFromAnotherTheme() {
        Level level = town().build(Piece.FOUNTAIN, box(2, 0, 2, 6, 0.6, 6)).finish();

        assertThat(materials(StreetDressing.build(level, Preset.LOW, new TinTown())))
                .contains(Material.TILE);
    }

    /** A roof is looked down on from a tower, which shows whether its parapet is closed. */
    private static TestLevels town() {
        return new TestLevels(box(-8, -2, -8, 8, 20, 8))
                .build(Piece.EARTH, box(-8, -2, -8, 8, 0, 8))
                .build(Piece.BUILDING, box(-6, 0, -6, 0, 4.4, 0))
                .place(Piece.DOOR, box(-4, 0, 0, -2.8, 2.2, 0), 0)
                .build(Piece.EARTH, box(1, -2, -6, 5, 5, -2))
                .spawn(3, 5, -4);
    }

    private static Set<Material> materials(Street street) {
        return street.chunks().stream()
                .map(chunk -> chunk.details().get(0).mesh())
                .flatMap(mesh -> IntStream.range(0, mesh.vertexCount())
                        .mapToObj(vertex ->
                                Material.values()[(int) mesh.vertices()[vertex * Mesh.STRIDE + Mesh.MATERIAL]]))
                .collect(Collectors.toSet());
    }
}
