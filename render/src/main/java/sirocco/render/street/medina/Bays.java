package sirocco.render.street.medina;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.core.level.Piece;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;

/** Decides where a facade has its windows and balconies. The pen stands at its lower left. */
final class Bays {
    private static final float BAY = Piece.BAY_CENTIMETRES / 100f;
    private static final float NARROWEST = 2.1f;

    /** Metres from the middle of a placed balcony or oriel to that of the nearest window. */
    private static final float BESIDE_BALCONY = 2;

    private final WallFace face;
    private final Pen pen;
    private final Neighbours town;
    private final MedinaStyle style;

    Bays(WallFace face, MedinaStyle style) {
        this.face = face;
        this.pen = face.pen();
        this.town = face.town();
        this.style = style;
    }

    /** The windows of one storey, between the openings that the level has placed; none if a room lies behind it. */
    List<Opening> storey(int storey, List<Opening> placed) {
        float floor = storey * Neighbours.STOREY;
        List<Opening> openings = new ArrayList<>();
        if (town.isInRoom(pen.world(face.length() / 2, floor + 1, -1))) {
            return openings;
        }
        boolean atStreetLevel = pen.altitude() + floor < 1;
        for (Span span : face.clearAt(floor + (atStreetLevel ? 1.3f : 0.7f))) {
            int bays = span.length() < NARROWEST ? 0 : Math.max(1, (int) (span.length() / BAY + 0.334f));
            float pitch = (span.length() - 0.4f) / Math.max(1, bays);
            int door = pen.count(0, Math.max(0, bays - 1));
            for (int bay = 0; bay < bays; bay++) {
                float x = span.from() + 0.2f + (bay + 0.5f) * pitch;
                if (!atStreetLevel
                        && placed.stream()
                                .anyMatch(other -> Math.abs(other.y() - floor - 0.5f) < 0.5f
                                        && Math.abs(other.x() - x) < BESIDE_BALCONY)) {
                    continue;
                }
                if (!town.isOverStreet(pen.world(x, 0, 1))) {
                    overRoofs(x, floor).ifPresent(openings::add);
                } else if (atStreetLevel) {
                    onTheStreet(x, placed).ifPresent(openings::add);
                } else {
                    upstairs(x, floor, bay == door && storey > 0).ifPresent(openings::add);
                }
            }
        }
        return openings;
    }

    private Optional<Opening> onTheStreet(float x, List<Opening> placed) {
        boolean free =
                town.floorAt(pen.world(x, 0, 0.4f)) < face.building().foot().y() + 0.5f
                        && placed.stream().noneMatch(other -> other.contains(x, 2, 0.85f));
        return free && pen.chance(0.7f)
                ? Optional.of(new Opening(Opening.Kind.BARRED_WINDOW, x, 1.5f, 0.85f, 1.05f, 0.22f, false))
                : Optional.empty();
    }

    /** It makes up balconies and oriels only for a level from an old replay. */
    private Optional<Opening> upstairs(float x, float floor, boolean principal) {
        boolean roomToProject = !town.level().placesBalconies() && !town.isBuilt(pen.world(x, floor + 1, 2.5f));
        if (roomToProject && style.order() == MedinaStyle.Order.COLONIAL && (principal || pen.chance(0.25f))) {
            return Optional.of(new Opening(Opening.Kind.BALCONY, x, floor + 0.2f, 1.1f, 2.35f, 0.22f, false));
        }
        if (roomToProject && style.order() == MedinaStyle.Order.MEDINA && principal) {
            return Optional.of(
                    pen.chance(0.6f)
                            ? new Opening(Opening.Kind.ORIEL, x, floor + 0.7f, 1.7f, 1.9f, 0, false)
                            : new Opening(Opening.Kind.BALCONY, x, floor + 0.2f, 1.1f, 2.45f, 0.22f, true));
        }
        return pen.chance(style.order() == MedinaStyle.Order.COLONIAL ? 0.97f : 0.85f)
                ? Optional.of(window(x, floor))
                : Optional.of(vent(x, floor));
    }

    /** A party wall is mostly blind. */
    private Optional<Opening> overRoofs(float x, float floor) {
        boolean aboveNeighbour = town.isBuiltOn(pen.world(x, 0, 1));
        return aboveNeighbour && pen.chance(0.45f)
                ? Optional.of(pen.chance(0.6f) ? window(x, floor + 0.3f) : vent(x, floor))
                : Optional.empty();
    }

    private Opening window(float x, float floor) {
        boolean arched = style.order() == MedinaStyle.Order.MEDINA && style.crown() == MedinaStyle.Crown.MERLONS;
        Opening.Kind kind = pen.chance(0.07f) ? Opening.Kind.GUTTED : Opening.Kind.WINDOW;
        return new Opening(kind, x, floor + 1, style.windowWidth(), style.windowHeight(), 0.22f, arched);
    }

    private static Opening vent(float x, float floor) {
        return new Opening(Opening.Kind.VENT, x, floor + 1.9f, 0.45f, 0.55f, 0.2f, false);
    }
}
