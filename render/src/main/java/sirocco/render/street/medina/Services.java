package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.level.Piece;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.parts.Fittings;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Oddments;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;

/** What the years have fixed to a stretch of street front: pipes, wires, meters, bills and creepers. */
record Services(Pen pen, WallFace face, List<Opening> openings, Span span) {
    /** Metres from a creeper's root to its farthest leaf, and through a wall. */
    private static final float CREEPER_REACH = 2.3f;

    void draw() {
        Neighbours town = face.town();
        float roof = town.roofOf(face.building());
        if (span.length() < 2) {
            return;
        }
        float end = pen.chance(0.5f) ? span.from() + 0.28f : span.to() - 0.28f;
        if (pen.chance(0.75f) && !town.isBuilt(pen.world(end, roof - 0.5f, 0.2f))) {
            pen.apart(own -> Fittings.downpipe(own.at(end, 0, 0.08f), roof));
        }
        if (pen.chance(0.85f)) {
            pen.fine(this::wires);
        }
        if (pen.chance(0.3f) && roof > Neighbours.STOREY && !town.isBuilt(pen.world(end, 4, 4.5f))) {
            pen.apart(own -> MedinaSigns.projecting(own.at(span.from() + span.to() - end, 3.5f, 0)));
        }
        // A creeper spills over a parapet, and would grow through the wall of a room.
        boolean planted =
                roof < face.height() && !town.has(Piece.ROOM, face.building().bounds());
        if (pen.chance(0.22f) && planted && !town.isBuilt(pen.world(end, roof, 0.2f))) {
            float x = ShapeCurves.mix(span.from(), span.to(), pen.range(0.15f, 0.85f));
            pen.apart(own -> creeper(own.at(x, roof + 0.9f, 0)));
        }
        for (float x = span.from() + 0.7f; x < span.to() - 0.6f; x += pen.range(0.6f, 1.3f)) {
            float floor = town.floorAt(pen.world(x, 0, 0.3f)) - pen.world(0, 0, 0).y;
            if (town.terrain().isWet(pen.world(x, 0, 0.3f))) {
                continue;
            }
            Pen spot = pen.at(x, floor, 0);
            if (isBlank(x + 0.6f, floor + 1.6f, 0.95f) && x + 1.5f < span.to() && pen.chance(0.14f)) {
                spot.fine(own -> MedinaSigns.graffiti(own.at(0.6f, 1.25f, 0.004f), 1.3f));
                x += 1.3f;
                continue;
            } else if (isBlank(x, floor + 1.6f, 0.45f)) {
                spot.apart(Services::fixture);
            }
            if (isBlank(x, floor + 0.7f, 0.25f) && pen.chance(0.5f)) {
                spot.fine(Oddments::any);
            }
        }
    }

    /** Left out beside a neighbour that has rooms, whose wall it would grow through. */
    private void creeper(Pen top) {
        Vector3f at = top.world(0, 0, 0);
        Box spread = new Box(at.x, at.y - 2 * Neighbours.STOREY, at.z, at.x, at.y, at.z).grown(CREEPER_REACH);
        if (!face.town().has(Piece.ROOM, spread)) {
            Plants.creeper(top);
        }
    }

    private boolean isBlank(float x, float y, float margin) {
        return openings.stream()
                .noneMatch(opening -> opening.contains(x, y, margin + (opening.goesThrough() ? 0.5f : 0.1f)));
    }

    private static void fixture(Pen spot) {
        float roll = spot.range(0, 1);
        if (roll < 0.24f) {
            spot.fine(own -> {
                for (int bill = own.count(1, 2); bill > 0; bill--) {
                    MedinaSigns.poster(own.at(own.range(-0.2f, 0.2f), own.range(1.2f, 1.5f), 0.007f * bill));
                }
            });
        } else if (roll < 0.46f) {
            Fittings.meter(spot.at(0, spot.range(1.35f, 1.6f), 0));
        } else if (roll < 0.54f) {
            Plants.potted(spot.at(0, 0, 0.2f), spot.range(0.8f, 1.1f));
        }
    }

    /** A bundle that droops from nail to nail above the ground floor. */
    private void wires(Pen own) {
        int nails = Math.max(1, Math.round(span.length() / 2.2f));
        int seed = own.seed();
        for (int wire = own.count(2, 3); wire > 0; wire--) {
            for (int nail = 0; nail < nails; nail++) {
                Vector3f from = nail(nail, nails, seed);
                Vector3f to = nail(nail + 1, nails, seed);
                float sag = own.range(0.02f, 0.09f) * wire;
                own.cable().tube(5, 0.009f, along -> ShapeCurves.hanging(from, to, sag, along));
            }
        }
    }

    private Vector3f nail(int nail, int nails, int seed) {
        return point(
                span.from() + span.length() * nail / nails,
                Neighbours.STOREY - 0.02f - 0.08f * Noise.hash(nail, seed),
                0.1f);
    }
}
