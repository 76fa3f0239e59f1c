package sirocco.render.street.harbour;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.level.Piece;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.WallFace;

/** Decides where a facade has its windows. Its bays are those in which the level puts closed doors. */
record WarehouseBays(WallFace face, WarehouseStyle style) {
    private static final float BAY = Piece.BAY_CENTIMETRES / 100f;
    private static final float END = 0.2f;
    private static final float NARROWEST = 2;
    private static final float RECESS = 0.2f;

    int count() {
        return Math.max(1, (int) (face.length() / BAY + 0.334f));
    }

    /** Where a bay begins. */
    float edge(int bay) {
        return END + pitch() * bay;
    }

    /** Whether anyone can see it, from the town or across water. */
    boolean isSeen() {
        return !face.looksOutOfTown() || face.town().terrain().isWet(face.pen().world(face.length() / 2, 0, 3));
    }

    /** The level's own openings, and windows wherever there is room for them. */
    List<Opening> openings() {
        List<Opening> placed =
                face.openings().stream().map(WarehouseBays::squared).toList();
        List<Opening> all = new ArrayList<>(placed);
        if (pitch() < NARROWEST || !isSeen()) {
            return all;
        }
        boolean shed = face.building().is(Piece.SHED);
        int storeys = face.town().storeys(face.building());
        int hoist = style.build() == WarehouseStyle.Build.BRICK && count() > 2
                ? face.pen().count(1, count())
                : -1;
        for (int bay = 0; bay < count(); bay++) {
            float x = edge(bay) + pitch() / 2;
            for (int storey = 0; storey < storeys; storey++) {
                Opening window = shed ? clerestory(x) : window(x, storey, bay == hoist);
                boolean wanted = shed
                        || face.pen()
                                .chance(
                                        storey == 0
                                                ? 0.75f
                                                : style.build() == WarehouseStyle.Build.CLAD ? 0.7f : 0.97f);
                if (wanted
                        && fits(window, placed)
                        && (shed || !face.town().isInRoom(face.pen().world(x, window.y() + 0.5f, -1)))) {
                    all.add(window);
                }
            }
        }
        return all;
    }

    /** The band of windows under a shed's eaves. */
    private Opening clerestory(float x) {
        return new Opening(Opening.Kind.WINDOW, x, face.height() - 2, pitch() - 0.55f, 1.1f, RECESS / 2, false);
    }

    private Opening window(float x, int storey, boolean underHoist) {
        float floor = storey * Neighbours.STOREY;
        boolean low = face.pen().altitude() + floor < 1;
        if (!low && underHoist) {
            return new Opening(Opening.Kind.BALCONY, x, floor + 0.3f, 1.45f, 2.2f, RECESS, false);
        }
        if (face.pen().chance(low ? 0.22f : 0.06f)) {
            return new Opening(Opening.Kind.VENT, x, floor + 1.7f, 1, 0.85f, RECESS / 2, false);
        }
        Opening.Kind kind = low ? Opening.Kind.BARRED_WINDOW : Opening.Kind.WINDOW;
        return switch (style.build()) {
            case BRICK -> new Opening(kind, x, floor + (low ? 1.3f : 0.95f), 1.3f, low ? 1.65f : 1.75f, RECESS, true);
            case FRAMED ->
                new Opening(kind, x, floor + (low ? 1.5f : 1.15f), pitch() - 0.7f, low ? 1.1f : 1.5f, RECESS, false);
            case CLAD -> new Opening(kind, x, floor + 1.5f, pitch() - 1, 1, RECESS / 2, false);
        };
    }

    private boolean fits(Opening window, List<Opening> placed) {
        Pen pen = face.pen();
        return window.y() > 1.2f
                && window.top() < face.height() - 0.5f
                && Stream.of(window.left(), window.x(), window.right())
                        .noneMatch(x -> face.town().isBuilt(pen.world(x, window.y() - 0.6f, 0.3f))
                                || face.town().isBuilt(pen.world(x, window.top(), 0.3f)))
                && placed.stream()
                        .noneMatch(
                                other -> Math.abs(other.x() - window.x()) < (other.width() + window.width()) / 2 + 0.25f
                                        && other.y() < window.top() + 0.3f
                                        && other.top() + 0.4f > window.y());
    }

    private float pitch() {
        return (face.length() - 2 * END) / count();
    }

    /** No closed door of a harbour has a round head. */
    private static Opening squared(Opening hole) {
        return hole.goesThrough()
                ? hole
                : new Opening(hole.kind(), hole.x(), hole.y(), hole.width(), hole.height(), hole.depth(), false);
    }
}
