package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.fieldStone;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/** The inside of one wall of a barn or a cellar, from close by. The pen stands at its lower left. */
record BarnWall(float length, float height, List<Opening> openings) {
    /** Metres from one pier to the next, across a pier, and by which it stands out. */
    private static final float BAY = 3.4f;

    private static final float PIER = 0.44f;
    private static final float PROUD = 0.09f;
    private static final int MOST_BAYS = 20;

    /** Stalks to a metre of wall, and the metres from it within which they lie. */
    private static final int STALKS = 45;

    private static final float LITTERED = 1.3f;

    void draw(Pen pen) {
        OldWall old = new OldWall(length, height, openings, point -> false, pen.seed());
        old.footing(pen, 0.35f);
        old.mend(pen);
        arcade(pen);
        for (Opening hole : openings) {
            if (!hole.arched() && hole.y() < 0.3f) {
                Stonework.jambs(fieldStone(pen).at(hole.x(), hole.y(), 0), hole, 0.3f);
            }
        }
        if (isClear(length / 2, length, height - 0.3f)) {
            timber(pen).darker(0.6f).block(0, height - 0.42f, 0, length, height - 0.2f, PROUD + 0.02f, 0.02f);
        }
        straw(pen);
    }

    /** Brick piers, with a blind arch between two of them where there is room for one. */
    private void arcade(Pen pen) {
        int bays = Math.max(1, Math.min(MOST_BAYS, Math.round(length / BAY)));
        float bay = length / bays;
        float radius = (bay - PIER) / 2;
        float spring = height - 0.75f - radius;
        for (int i = 0; i < bays; i++) {
            float x = i * bay;
            if (i > 0 && isClear(x, PIER / 2, 0)) {
                brick(pen)
                        .darker(0.75f)
                        .dirty((across, y, z) -> Math.max(0.45f, 0.95f - 0.4f * y))
                        .block(x - PIER / 2, 0, 0, x + PIER / 2, height - 0.2f, PROUD, 0.015f);
            }
            if (spring > 1.5f && radius > 0.5f && isClear(x + bay / 2, bay / 2, spring)) {
                Opening arch = new Opening(Opening.Kind.ARCH, 0, 0, 2 * radius, radius, 0, true);
                Stonework.voussoirs(
                        clay(pen).darker(0.6f).at(x + bay / 2, spring, 0).scale(1, 1, 1.4f), arch, 0.22f);
            }
        }
    }

    /** Straw gathers along the foot of the wall. */
    private void straw(Pen pen) {
        for (int stalk = 0; stalk < STALKS * Math.min(length, MOST_BAYS * BAY); stalk++) {
            float out = pen.range(0, 1);
            pen.paint(Material.CLOTH, VillagePaints.HAY)
                    .varied(0.6f)
                    .at(pen.range(0.25f, length - 0.25f), pen.range(0.006f, 0.014f), 0.25f + LITTERED * out * out * out)
                    .spun()
                    .face(point(-0.13f, 0, -0.006f), point(-0.13f, 0, 0.006f), point(0.13f, 0, 0));
        }
    }

    /** Whether no opening comes within some metres of an upright line, above a height. */
    private boolean isClear(float x, float reach, float above) {
        return openings.stream()
                .noneMatch(
                        hole -> hole.top() > above - 0.2f && Math.abs(hole.x() - x) < hole.width() / 2 + reach + 0.35f);
    }
}
