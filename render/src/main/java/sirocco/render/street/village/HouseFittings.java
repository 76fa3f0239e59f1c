package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;

/** What is fixed to a house's wall or grows up it. The pen stands at the wall's lower left. */
record HouseFittings(Pen pen, WallFace face, HouseStyle style, List<Opening> openings) {
    /** Metres of wall that are too few for anything. */
    private static final float SHORTEST = 2.2f;

    private static final float LAMP_HEIGHT = 2.9f;

    /** Metres of wall to each lattice of a barn, and to each plant that may climb. */
    private static final float BARN_BAY = 3.2f;

    private static final float CLIMBER_BAY = 7;

    /** Metres between the clips of a cable. */
    private static final float CLIP_SPACING = 1.5f;

    private static final int MOST_CLIPS = 40;

    void draw() {
        for (Span span : face.streetSpans(Math.min(face.height(), Neighbours.STOREY) - 0.6f)) {
            if (span.length() > SHORTEST && face.town().standsOnGround(face.building())) {
                alongTheStreet(span);
            }
        }
        openings.stream().filter(hole -> hole.kind() == Opening.Kind.DOOR).forEach(this::potsBeside);
        pen.fine(this::marksOfAge);
        pen.fine(this::cable);
        if (!style.isBare()) {
            pen.fine(this::advertisement);
        }
        if (face.building().is(Piece.SHED)) {
            int bays = (int) (face.length() / BARN_BAY);
            for (int bay = 0; bay < bays; bay++) {
                float x = (bay + 0.5f) * face.length() / bays;
                float y = face.height() - 1.6f;
                if (isBlank(x, y, 1.1f) && isBlank(x, y - 0.8f, 0.3f)) {
                    pen.at(x, y - 0.75f, 0).apart(HouseFittings::lattice);
                }
            }
        }
    }

    private void alongTheStreet(Span span) {
        for (float from = span.from(); from < span.to() - SHORTEST; from += CLIMBER_BAY) {
            float x = pen.range(from + 0.5f, Math.min(from + CLIMBER_BAY, span.to()) - 0.5f);
            if (pen.chance(0.25f + 0.5f * style.leafy())) {
                face.pen().apart(own -> climber(own, x));
            }
        }
        float pipe = pen.chance(0.5f) ? span.from() + 0.55f : span.to() - 0.55f;
        if (pen.chance(0.55f)
                && openings.stream().noneMatch(hole -> Math.abs(hole.x() - pipe) < hole.width() / 2 + 0.4f)) {
            pen.near(own -> downpipe(own.at(pipe, 0, 0.075f), street(pipe)));
        }
        hang(span, 0.6f, LAMP_HEIGHT, 0.25f, VillageSigns::lantern);
        String place = face.town().nameAt(pen.world((span.from() + span.to()) / 2, 0, 1));
        hang(span, 0.3f, 2.3f, 0.6f, own -> own.fine(close -> VillageSigns.streetName(close, place)));
        hang(span, 0.07f, 4.2f, 0.7f, VillageSigns::sundial);
        hang(span, 0.3f, 1.35f, 0.1f, HouseFittings::ring);
        hang(span, 0.3f * style.leafy(), 1.75f, 0.3f, Flowers::wallPot);
        hang(span, 0.3f * style.leafy(), 1.95f, 0.3f, Flowers::wallPot);
        hang(span, 0.3f, 1.55f, 0.55f, own -> own.fine(WallNotices::bills));
        hang(span, 0.35f, 1.4f, 0.35f, own -> own.fine(WallNotices::meter));
        if (style.isBare()) {
            hang(span, 0.5f, 1.7f, 1, own -> walledUpArch(own.at(0, -0.5f, 0)));
        }
    }

    /** With some likelihood, puts a thing on a blank piece of wall, so many metres above the street. */
    private void hang(Span span, float likelihood, float up, float radius, Consumer<Pen> thing) {
        boolean wanted = pen.chance(likelihood);
        for (int attempt = 0; wanted && attempt < 4; attempt++) {
            float x = pen.range(span.from() + radius + 0.2f, span.to() - radius - 0.2f);
            float y = street(x) + up;
            if (isBlank(x, y, radius + 0.3f)) {
                pen.at(x, y, 0).near(thing);
                return;
            }
        }
    }

    /** The height of the street before a point of the wall. */
    private float street(float x) {
        return face.town().floorAt(pen.world(x, 0, 0.3f)) - pen.world(x, 0, 0).y;
    }

    private boolean isBlank(float x, float y, float margin) {
        return x > 0.15f
                && x < face.length() - 0.15f
                && y > 0
                && y < face.height() - margin
                && openings.stream().noneMatch(hole -> hole.contains(x, y, margin))
                && !face.town().isBuilt(pen.world(x, y, 0.2f));
    }

    /** A vine or an ivy, which spreads as it climbs and is cut back round each opening. */
    private void climber(Pen own, float root) {
        float foot = Math.max(0, street(root));
        float rise = Math.min(face.height() - foot - 0.2f, own.range(3, 6.5f));
        float spread = own.range(1.1f, 2.3f);
        float lean = own.range(-1.2f, 1.2f);
        boolean ivy = own.chance(0.5f);
        Vector3fc bloom = own.pick(VillagePaints.BLOOMS);
        boolean flowering = !ivy && own.chance(0.5f);
        if (rise < 1.5f || !isBlank(root, foot + 1, 0.3f)) {
            return;
        }
        timber(own)
                .darker(0.6f)
                .near(stem -> stem.tube(
                        10,
                        along -> 0.032f - 0.018f * along,
                        along -> point(root + 0.08f * sin(along * 9), foot - 0.1f + 2 * along, 0.03f)));
        int clumps = Math.round(rise * spread * own.grade().choose(5.5f, 3, 0));
        for (int i = 0; i < clumps; i++) {
            float up = mix(ivy ? 0.04f : 0.35f, 1, (float) Math.sqrt(own.range(0, 1)));
            float x = root + lean * up * up + spread * (0.15f + 0.85f * up) * own.range(-0.7f, 0.7f);
            float y = foot + rise * up;
            float size = own.range(0.65f, 1.05f) * own.grade().choose(1, 1.25f, 1);
            Pen spot = own.at(x, y, 0.07f).scale(size, size, 0.36f).turnZ(own.range(0, TURN));
            if (isBlank(x, y, 0.3f) && !isOverAShop(x, y)) {
                Foliage.clump(spot, ivy ? VillagePaints.IVY : VillagePaints.VINE);
                if (flowering && i % 2 == 0) {
                    Foliage.petals(spot.turnX(QUARTER), bloom);
                }
            }
        }
    }

    /** Where a sign may hang. */
    private boolean isOverAShop(float x, float y) {
        return openings.stream().anyMatch(hole -> hole.width() > 1.45f && hole.contains(x, y - 0.7f, 0.25f));
    }

    private void potsBeside(Opening door) {
        for (int side : BOTH) {
            float x = door.x() + side * (door.width() / 2 + 0.45f);
            if (pen.chance(0.3f + 0.6f * style.leafy()) && isBlank(x, door.y() + 0.5f, 0.2f)) {
                pen.at(x, street(x) - 0.02f, 0.22f).near(own -> Flowers.pot(own, own.range(0.3f, 0.42f)));
            }
        }
    }

    private void downpipe(Pen own, float foot) {
        Pen copper = enamel(own, VillagePaints.COPPER).worn(0.02f);
        float top = face.height() - 0.05f;
        copper.at(0, foot, 0)
                .lathe(
                        8,
                        0.05f,
                        -0.05f,
                        0.05f,
                        1.3f,
                        0.04f,
                        1.32f,
                        0.04f,
                        Math.max(1.4f, top - foot),
                        0,
                        Math.max(1.4f, top - foot));
        copper.darker(0.6f).fine(close -> {
            for (float y = foot + 1.3f; y < top; y += 1.5f) {
                close.box(-0.055f, y, -0.08f, 0.055f, y + 0.035f, 0.052f);
            }
        });
    }

    /** The ends of the iron ties that hold each floor in, and the holes that the builders' scaffold left. */
    private void marksOfAge(Pen own) {
        for (float floor = Neighbours.STOREY; floor < face.height() + 0.1f; floor += Neighbours.STOREY) {
            for (float x : new float[] {0.9f, face.length() - 0.9f}) {
                if (own.chance(0.5f) && isBlank(x, floor - 0.5f, 0.4f)) {
                    iron(own)
                            .at(x, floor - 0.5f, 0)
                            .turnZ(own.range(-0.8f, 0.8f))
                            .box(-0.018f, -0.32f, 0, 0.018f, 0.32f, 0.03f);
                }
            }
            for (float x = own.range(0.8f, 1.6f); style.isBare() && x < face.length(); x += own.range(1.3f, 2)) {
                if (own.chance(0.6f) && isBlank(x, floor - 0.75f, 0.35f)) {
                    gloom(own).at(x, floor - 0.75f, 0).panel(-0.055f, 0, 0.055f, 0.13f, 0.004f);
                    dressed(own).at(x, floor - 0.62f, 0).varied(0.3f).box(-0.14f, 0, 0, 0.14f, 0.05f, 0.02f);
                }
            }
        }
    }

    /** The mains, which sag from clip to clip above the doors. */
    private void cable(Pen own) {
        float y = Neighbours.STOREY - own.range(0.25f, 0.4f);
        int clips = Math.min(MOST_CLIPS, Math.round(face.length() / CLIP_SPACING));
        boolean wired = own.chance(0.7f) && face.town().standsOnGround(face.building());
        for (int clip = 0; wired && clip < clips; clip++) {
            Vector3fc from = point(mix(0.2f, face.length() - 0.2f, (float) clip / clips), y, 0.04f);
            Vector3fc to = point(mix(0.2f, face.length() - 0.2f, (clip + 1f) / clips), y, 0.04f);
            float sag = own.range(0.03f, 0.12f);
            if (isBlank(from.x(), y, 0.15f) && isBlank(to.x(), y, 0.15f) && isBlank((from.x() + to.x()) / 2, y, 0.2f)) {
                own.cable().tube(5, 0.01f, along -> hanging(from, to, sag, along));
            }
        }
    }

    /** Fills a long stretch of blank render, if there is one. */
    private void advertisement(Pen own) {
        float x = face.length() * own.range(0.35f, 0.65f);
        float y = face.height() - own.range(1.1f, 1.4f);
        boolean blank = y > Neighbours.STOREY && own.chance(0.6f);
        for (float along = -1; along <= 1; along += 0.25f) {
            blank &= isBlank(x + along * (WallNotices.ADVERTISEMENT + 0.6f), y - 0.15f, 0.75f);
        }
        if (blank) {
            WallNotices.advertisement(own.at(x, y, 0), style.wall().colour());
        }
    }

    /** Bricks set on edge in a zigzag, which air a hayloft. The pen is at the middle of its sill. */
    private static void lattice(Pen pen) {
        float cell = 0.25f;
        int cells = 6;
        float half = cell * cells / 2;
        brick(pen).darker(0.8f).box(-half - 0.12f, -0.12f, 0, half + 0.12f, 2 * half + 0.12f, 0.02f);
        if (pen.grade() == Grade.SKETCH) {
            clay(pen).darker(0.35f).panel(-half, 0, half, 2 * half, 0.04f);
        }
        pen.near(own -> {
            for (int i = 0; i < cells * cells; i++) {
                gloom(own)
                        .at((i % cells + 0.5f) * cell - half, Math.floorDiv(i, cells) * cell, 0.026f)
                        .face(point(-0.085f, 0.03f, 0), point(0.085f, 0.03f, 0), point(0, cell - 0.04f, 0));
                Pen apex =
                        clay(own).at((i % cells + 0.5f) * cell - half, (Math.floorDiv(i, cells) + 1) * cell - 0.02f, 0);
                apex.fine(close -> BOTH.forEach(
                        side -> close.varied(0.45f).turnZ(side * 0.44f).box(-0.017f, -cell, 0.02f, 0.017f, 0, 0.06f)));
            }
            dressed(own).block(-half - 0.2f, -0.2f, 0, half + 0.2f, -0.1f, 0.08f, 0.015f);
            timber(own).block(-half - 0.3f, 2 * half + 0.1f, 0, half + 0.3f, 2 * half + 0.28f, 0.05f, 0.015f);
        });
    }

    /** Where a mule was tied. */
    private static void ring(Pen pen) {
        iron(pen).fine(own -> {
            own.box(-0.015f, 0.05f, 0, 0.015f, 0.09f, 0.05f);
            own.tube(10, 0.009f, along -> point(0.065f * sin(along * TURN), 0.065f * cos(along * TURN), 0.03f));
        });
    }

    /** An old window, filled with brick. */
    private static void walledUpArch(Pen pen) {
        Opening old = new Opening(Opening.Kind.WINDOW, 0, 0, 0.95f, 1.35f, 0, true);
        brick(pen).at(0, 0, 0.006f).face(Glazing.outline(pen, old));
        Stonework.voussoirs(dressed(pen).darker(0.85f).scale(1, 1, 0.45f), old, 0.2f);
    }
}
