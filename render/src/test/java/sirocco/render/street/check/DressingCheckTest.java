package sirocco.render.street.check;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.render.street.TestLevels.box;
import static sirocco.render.street.TestLevels.solid;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.Box;
import sirocco.render.street.Chunk;
import sirocco.render.street.DetailLevel;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;
import sirocco.render.street.TestLevels;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;

/** Each kind of flaw has a fixture: a sound yard, with one thing done to it. */
class DressingCheckTest {
    private static final Level YARD = yard().finish();
    private static final Street STREET = StreetDressing.build(YARD, Preset.LOW);

    @Test
    void aSoundYardPasses() {
        DressingCheck check = DressingCheck.of(YARD, STREET);

        assertThat(check.flaws()).isEmpty();
        assertThat(check.eyes()).as("about one for each free square metre").isBetween(170, 230);
    }

    @Test
    void aBlockWithoutAFrontShowsBackFaces() {
        Level level = yard().brush(solid(box(3, 0, 3, 5, 2, 5))).finish();
        Street street = with(pen -> {
            for (int side = 1; side < 4; side++) {
                pen.at(4, 0, 4).turnY(side * QUARTER).panel(-1, 0, 1, 2, 1);
            }
        });

        assertThat(DressingCheck.of(level, street).flaws())
                .isNotEmpty()
                .allMatch(flaw ->
                        flaw.kind() == Flaw.Kind.BACK_FACE && flaw.where().distance(4, 1, 4) < 2);
    }

    @Test
    void missingGroundShowsTheVoid() {
        List<Chunk> chunks = STREET.chunks().stream()
                .filter(chunk -> chunk.bounds().size().x != 8 || !chunk.bounds().covers(4, 4))
                .toList();

        assertThat(flaws(new Street(chunks, STREET.props(), List.of(), List.of()), Flaw.Kind.VOID))
                .isNotEmpty()
                .allMatch(flaw -> flaw.where().x() > -0.1f && flaw.where().z() > -0.1f);
    }

    @Test
    void twoThingsThatTouchOnlyEachOtherFloat() {
        Consumer<Pen> sign = pen -> {
            pen.box(3, 3, 3, 3.3f, 3.3f, 3.3f);
            pen.box(3, 3.3f, 3, 3.3f, 3.6f, 3.3f);
        };

        assertThat(flaws(with(sign), Flaw.Kind.FLOATING))
                .singleElement()
                .hasToString("something touches nothing that reaches the ground at [315, 330, 315]");
        assertThat(flaws(with(sign.andThen(pen -> pen.rod(3, 0, 3, 3, 3, 3, 0.03f))), Flaw.Kind.FLOATING))
                .isEmpty();
    }

    @Test
    void aPropThatALevelPlacesInTheAirFloats() {
        Level level = yard().build(Piece.CRATE, box(3, 0.5, 3, 4, 1.5, 4)).finish();

        assertThat(DressingCheck.of(level, Preset.LOW).flaws())
                .extracting(Flaw::kind)
                .containsExactly(Flaw.Kind.FLOATING);
    }

    @Test
    void aPipeBeforeADoorwayBlocksIt() {
        assertThat(flaws(with(pen -> pen.rod(0.4f, 0, 0.3f, 0.4f, 3, 0.3f, 0.05f)), Flaw.Kind.BLOCKED_OPENING))
                .hasSize(1);
        assertThat(flaws(with(pen -> pen.rod(1.4f, 0, 0.3f, 1.4f, 3, 0.3f, 0.05f)), Flaw.Kind.BLOCKED_OPENING))
                .isEmpty();
    }

    @Test
    void aPoleThatComesOutOnBothSidesPokesThroughAWall() {
        assertThat(flaws(with(pen -> pen.rod(2.5f, 2, 1, 2.5f, 2, -1, 0.04f)), Flaw.Kind.THROUGH_WALL))
                .hasSize(1);
        assertThat(flaws(with(pen -> pen.rod(2.5f, 2, 1, 2.5f, 2, 0, 0.04f)), Flaw.Kind.THROUGH_WALL))
                .isEmpty();
    }

    @Test
    void aStoneThatEndsInsideTheWallRoundTheCornerDoesNot() {
        Street stone = with(pen -> pen.box(3.7f, 2, -0.3f, 3.8f, 2.2f, 0.4f));
        Level corner = yard().brush(solid(box(3.6, 0, 0.2, 4, 4, 3))).finish();

        assertThat(flaws(stone, Flaw.Kind.THROUGH_WALL)).hasSize(1);
        assertThat(DressingCheck.of(corner, stone).flaws(Flaw.Kind.THROUGH_WALL))
                .isEmpty();
    }

    @Test
    void aBlockWithoutABrushIsFalseCoverUnlessItIsCloth() {
        Street stone = with(pen -> pen.paint(Material.STONE).box(3, 0, 3, 5, 1.5f, 3.5f));
        Level withBrush = yard().brush(solid(box(3, 0, 3, 5, 1.5, 3.5))).finish();

        assertThat(flaws(stone, Flaw.Kind.FALSE_COVER)).isNotEmpty();
        assertThat(DressingCheck.of(withBrush, stone).flaws()).isEmpty();
        assertThat(flaws(with(pen -> pen.paint(Material.CLOTH).box(3, 0, 3, 5, 1.5f, 3.5f)), Flaw.Kind.FALSE_COVER))
                .isEmpty();
    }

    @Test
    void eyesReachWhatCanBeMantledAndNothingHigher() {
        Level level = yard().brush(solid(box(3, 0, 3, 6, 1.6, 6)))
                .brush(solid(box(-6, 0, 3, -3, 1.9, 6)))
                .finish();
        Footholds footholds = new Footholds(level, new BrushColumns(level));

        assertThat(footholds.canHold(new Vector3f(4.5f, 3, 4.5f))).isTrue();
        assertThat(footholds.canHold(new Vector3f(-4.5f, 3, 4.5f))).isFalse();
        assertThat(footholds.eyes()).anyMatch(eye -> eye.y() > 3.9f).noneMatch(eye -> eye.y() > 4.1f);
    }

    /** Bare earth, with a wall across its middle and an arch in that. */
    private static TestLevels yard() {
        return new TestLevels(box(-8, -2, -8, 8, 20, 8))
                .build(Piece.EARTH, box(-8, -2, -8, 8, 0, 8))
                .place(Piece.WALL, box(-4, 0, -0.2, 4, 4, 0.2), 0)
                .place(Piece.ARCHWAY, box(-1, 0, -0.2, 1, 3.2, 0.2), 0)
                .brush(solid(box(-4, 0, -0.2, -1, 4, 0.2)))
                .brush(solid(box(1, 0, -0.2, 4, 4, 0.2)))
                .brush(solid(box(-1, 2.9, -0.2, 1, 4, 0.2)))
                .spawn(0, 0, 5);
    }

    private static Street with(Consumer<Pen> subject) {
        Mesh mesh = Drawing.of(Grade.COARSE, 1, subject).mesh.build();
        List<Chunk> chunks = new ArrayList<>(STREET.chunks());
        chunks.add(new Chunk(Box.around(mesh), List.of(new DetailLevel(mesh, Float.POSITIVE_INFINITY)), true));
        return new Street(chunks, STREET.props(), List.of(), List.of());
    }

    private static List<Flaw> flaws(Street street, Flaw.Kind kind) {
        return DressingCheck.of(YARD, street).flaws(kind);
    }
}
