package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Cargo;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;

/** What is fixed along one stretch of an outer wall. The pen stands at the wall's lower left. */
record WallFixtures(Pen pen, Neighbours town, WarehouseStyle style, List<Opening> openings, Span span, float roof) {
    /** Metres from a wall to what runs along it, which clears its piers. */
    private static final float STAND_OFF = 0.19f;

    private static final float PIPE_RUN = 3.12f;

    void draw(WarehouseBays bays) {
        if (span.length() < 2) {
            return;
        }
        pen.near(this::downpipe);
        pen.near(this::pipeRun);
        for (int bay = 0; bay < bays.count(); bay++) {
            float line = bays.edge(bay);
            float x = (line + bays.edge(bay + 1)) / 2;
            if (x > span.from() + 0.8f && x < span.to() - 0.8f && isOnLevelStreet(x)) {
                pen.avoiding(town::blocksOpening).at(x, 0, 0).near(own -> inBay(own, x));
            }
            boolean lamp = bay % 4 == 1 && pen.chance(0.55f);
            if (lamp && roof > 4.3f && line > span.from() && line < span.to() && isBare(line, 0.1f, 3.5f, 4.4f)) {
                HarbourLamps.onWall(pen.at(line, 4, style.build() == WarehouseStyle.Build.CLAD ? 0 : 0.1f));
            }
        }
    }

    private void inBay(Pen foot, float x) {
        float roll = foot.range(0, 1);
        if (isBare(x, 0.6f, 0, 2.4f)) {
            Pen wall = foot.at(foot.range(-0.3f, 0.3f), 1.25f, 0);
            if (roll < 0.25f) {
                HarbourSigns.notice(wall.at(0, 0.15f, 0));
            } else if (roll < 0.45f) {
                switchgear(wall);
            } else if (roll < 0.58f) {
                Quayside.lifebuoy(wall.at(0, 0.35f, 0));
            } else if (roll < 0.7f) {
                hoseReel(wall.at(0, 0.3f, 0));
            } else if (roll < 0.85f && isBare(x, 0.5f, 0, roof)) {
                Steelwork.ladder(
                        HarbourPaints.steel(foot.at(0, 2.6f, 0.02f), HarbourPaints.YELLOW),
                        Math.max(0.5f, roof - 2.7f));
            } else if (isBare(x, 0.5f, 0, roof)) {
                duct(foot.at(0, 2.3f, 0), roof - 2.8f);
            }
        }
        if (isBare(x, 0.7f, 0, 1.25f) && foot.chance(0.4f)) {
            foot.at(foot.range(-0.4f, 0.4f), town.floorAt(foot.world(0, 0, 0.4f)) - foot.world(0, 0, 0).y, 0)
                    .apart(Cargo::leftByWall);
        }
    }

    private void downpipe(Pen wall) {
        float x = wall.chance(0.5f) ? span.from() + 0.6f : span.to() - 0.6f;
        if (isBare(x, 0.15f, 0, roof) && roof > 2) {
            Pen pipe =
                    HarbourPaints.steel(wall.at(x, 0, 0.1f), wall.chance(0.5f) ? HarbourPaints.SLATE : style.joinery());
            pipe.rod(0, -0.1f, 0, 0, roof - 0.6f, 0, 0.055f);
            pipe.at(0, roof - 0.7f, 0).block(0.3f, 0.24f, 0.22f, 0.03f);
            for (float y = 0.5f; y < roof - 1; y += 1.8f) {
                pipe.at(0, y, 0).fine(own -> own.darker(0.6f).box(-0.08f, 0, -0.1f, 0.08f, 0.05f, 0.062f));
            }
        }
    }

    /** Two mains that run along over the doors. */
    private void pipeRun(Pen wall) {
        float middle = (span.from() + span.to()) / 2;
        if (wall.chance(0.6f)
                || roof < PIPE_RUN + 0.5f
                || !isBare(middle, span.length() / 2, PIPE_RUN - 0.1f, PIPE_RUN + 0.3f)) {
            return;
        }
        for (int main = 0; main < 2; main++) {
            Pen pipe = HarbourPaints.steel(
                            wall,
                            wall.pick(List.of(
                                    HarbourPaints.RED, HarbourPaints.ZINC, HarbourPaints.YELLOW, HarbourPaints.SLATE)))
                    .at(0, PIPE_RUN + 0.16f * main, STAND_OFF);
            float radius = 0.05f - 0.018f * main;
            float from = span.from() + 0.7f;
            float to = span.to() - 0.7f;
            pipe.rod(from, 0, 0, to, 0, 0, radius);
            for (float end : new float[] {from, to}) {
                Steelwork.disc(pipe.at(end, 0, radius - STAND_OFF / 2 - 0.02f), 1.25f * radius, STAND_OFF + 0.07f);
            }
            for (float x = from + 1; x < to; x += 2) {
                pipe.at(x, 0, 0)
                        .fine(own -> own.darker(0.5f)
                                .box(-0.02f, -radius - 0.012f, -STAND_OFF, 0.02f, radius + 0.012f, radius + 0.012f));
            }
        }
    }

    static void switchgear(Pen wall) {
        Pen steel = HarbourPaints.steel(wall, HarbourPaints.ZINC);
        steel.block(-0.3f, 0, 0, 0.3f, 0.75f, 0.17f, 0.015f);
        steel.darker(0.6f).block(0.38f, 0.2f, 0, 0.58f, 0.5f, 0.11f, 0.012f);
        steel.fine(own -> {
            own.block(-0.27f, 0.03f, 0.16f, 0.27f, 0.72f, 0.185f, 0.006f);
            HarbourPaints.ink(own, HarbourPaints.YELLOW)
                    .face(point(-0.09f, 0.42f, 0.19f), point(0.09f, 0.42f, 0.19f), point(0, 0.58f, 0.19f));
            for (float x : new float[] {-0.18f, -0.08f, 0.48f}) {
                own.darker(0.5f).rod(x, -1.3f, 0.04f, x, 0.3f, 0.04f, 0.018f);
            }
        });
    }

    private static void hoseReel(Pen wall) {
        Pen red = HarbourPaints.steel(wall, HarbourPaints.RED);
        Steelwork.disc(red.at(0, 0, 0.19f), 0.3f, 0.02f);
        Steelwork.disc(HarbourPaints.hollow(wall).at(0, 0, 0.09f), 0.25f, 0.18f);
        Steelwork.disc(HarbourPaints.ink(wall, HarbourPaints.WHITE).at(0, 0, 0.2f), 0.09f, 0.02f);
        red.rod(-0.2f, -1.6f, 0.04f, -0.2f, 0, 0.04f, 0.022f);
    }

    /** An extractor's flue, which climbs the wall from the pen. It stops no bullet, so its box is too small to hide behind. */
    private static void duct(Pen wall, float rise) {
        Pen zinc = HarbourPaints.steel(wall, HarbourPaints.ZINC);
        zinc.block(-0.19f, 0, 0, 0.19f, 0.32f, 0.34f, 0.03f);
        if (rise > 1) {
            Pen flue = zinc.at(0, 0, 0.18f);
            flue.lathe(12, 0.14f, 0.3f, 0.14f, rise - 0.2f, 0.22f, rise - 0.2f, 0, rise);
            for (float y = 1.2f; y < rise - 0.3f; y += 1.2f) {
                flue.at(0, y, 0).fine(own -> own.darker(0.7f).box(-0.15f, 0, -0.18f, 0.15f, 0.04f, 0.15f));
            }
        }
    }

    private boolean isOnLevelStreet(float x) {
        Vector3f before = pen.world(x, 0, 0.5f);
        return Math.abs(town.floorAt(before) - before.y) < 0.2f
                && town.solids().stream()
                        .noneMatch(solid -> solid.distance(before.x, before.y + 0.4f, before.z) < 0.24f);
    }

    private boolean isBare(float x, float half, float bottom, float top) {
        return openings.stream()
                .noneMatch(hole -> Math.abs(hole.x() - x) < half + hole.width() / 2 + 0.15f
                        && hole.y() < top
                        && hole.top() > bottom);
    }
}
