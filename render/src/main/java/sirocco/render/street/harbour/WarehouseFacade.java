package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;
import sirocco.render.street.site.Weathering;

/** One outer side of a warehouse, an office or a shed. The pen stands at its lower left. */
final class WarehouseFacade {
    private static final float DADO = 1.1f;

    /** Metres across a pier and out from its wall. It fits between two of the level's closed doors. */
    private static final float PIER = 0.44f;

    private static final float PIER_DEPTH = 0.1f;

    /** The size of the patches in which cladding has faded or been replaced. */
    private static final float SHEET_WIDTH = 1.6f;

    private static final float SHEET_HEIGHT = 2.7f;

    private static final float WIDEST_HUT = 5;

    private final WallFace face;
    private final Pen pen;
    private final Neighbours town;
    private final WarehouseStyle style;
    private final WarehouseBays bays;
    private final float length;
    private final float height;
    private final boolean onTheGround;
    private final List<Opening> openings;

    WarehouseFacade(WallFace face) {
        this.face = face;
        this.pen = face.pen();
        this.town = face.town();
        this.style = WarehouseStyle.of(town, face.building());
        this.bays = new WarehouseBays(face, style);
        this.length = face.length();
        this.height = face.height();
        this.onTheGround = town.standsOnGround(face.building());
        this.openings = bays.openings();
    }

    void draw() {
        Pen aged = new Weathering(length, height, 0.9f, openings, onTheGround, pen.seed())
                .apply(pen)
                .worn(0);
        aged.apart(this::walls);
        if (face.clearAt(height - 0.1f).isEmpty() && face.clearAt(0.5f).isEmpty()) {
            // It is built against, though a strip of wall may show over a neighbour's sloping roof.
            return;
        }
        for (Opening opening : openings) {
            pen.at(opening.x(), opening.y(), 0).apart(own -> fill(own, opening));
        }
        if (bays.isSeen()) {
            aged.apart(this::piers);
            aged.apart(this::courses);
            pen.apart(this::name);
        }
        if (!town.hasPitchedRoof(face.building())) {
            Pen coping = style.build() == WarehouseStyle.Build.CLAD ? style.painted(pen) : HarbourPaints.concrete(pen);
            List<Opening> gaps = openings.stream()
                    .filter(hole -> hole.kind() == Opening.Kind.GAP)
                    .toList();
            face.clearAt(height - 0.1f).stream()
                    .flatMap(span -> span.without(gaps).stream())
                    .forEach(span -> coping.block(
                            span.from() - 0.02f,
                            height - 0.1f,
                            -Neighbours.WALL - 0.03f,
                            span.to() + 0.02f,
                            height + 0.04f + 0.004f * cos(face.building().turn() + length),
                            0.17f,
                            0.02f));
        }
        for (Span span : onTheGround ? face.streetSpans(1.3f) : List.<Span>of()) {
            pen.apart(
                    own -> new WallFixtures(own, town, style, openings, span, town.roofOf(face.building())).draw(bays));
        }
    }

    private void walls(Pen aged) {
        Skin skin = new Skin(openings, town::isInBuilding);
        float dado = onTheGround ? Math.min(DADO, height / 2) : 0;
        if (onTheGround) {
            skin.band(aged.paint(style.dado()), 0, -0.1f, length, dado);
        }
        if (style.build() == WarehouseStyle.Build.CLAD && aged.grade() != Grade.SKETCH) {
            cladding(aged.paint(style.wall()), skin, dado);
        } else {
            skin.band(aged.paint(style.wall()), 0, dado, length, height);
        }
        skin.reveals(
                style.build() == WarehouseStyle.Build.BRICK ? aged.paint(style.wall()) : HarbourPaints.concrete(aged));
    }

    /** Each sheet has faded in its own way, and rusts from its lower edge. */
    private void cladding(Pen sheets, Skin skin, float bottom) {
        float[] xs = Skin.lines(0, length, SHEET_WIDTH, Stream.empty());
        float[] ys = Skin.lines(bottom, height, SHEET_HEIGHT, Stream.empty());
        for (int column = 1; column < xs.length; column++) {
            for (int row = 1; row < ys.length; row++) {
                float foot = ys[row - 1];
                float rust = sheets.range(0, 1) * sheets.range(0, 0.1f);
                skin.band(
                        sheets.varied(0.1f).worn((x, y, z) -> rust * ramp(foot + 1, foot, y)),
                        xs[column - 1],
                        foot,
                        xs[column],
                        ys[row]);
            }
        }
    }

    private void piers(Pen aged) {
        boolean clad = style.build() == WarehouseStyle.Build.CLAD;
        Pen pier = clad
                ? style.painted(aged)
                : style.build() == WarehouseStyle.Build.BRICK
                        ? aged.paint(style.wall()).darker(0.85f)
                        : aged.paint(Material.CONCRETE, HarbourPaints.COLD);
        float half = clad ? 0.1f : PIER / 2;
        float depth = clad ? 0.04f : PIER_DEPTH;
        for (int line = 0; line <= bays.count(); line += clad ? bays.count() : 1) {
            float x = line == 0 ? half : line == bays.count() ? length - half : bays.edge(line);
            float foot = openings.stream()
                    .filter(hole -> Math.abs(hole.x() - x) < hole.width() / 2 + half + 0.02f)
                    .map(hole -> hole.top() + 1)
                    .reduce(onTheGround ? -0.1f : 0, Math::max);
            if (foot < height - 1 && !town.isInBuilding(pen.world(x, height - 0.3f, 0.2f))) {
                pier(pier, x, half, foot, depth);
            }
        }
    }

    private void pier(Pen pier, float x, float half, float foot, float depth) {
        if (pier.grade() == Grade.SKETCH) {
            pier.batten(x - half, foot, x + half, height - 0.1f, depth);
            return;
        }
        float[] ys = Skin.lines(foot, height - 0.1f, pier.grade().choose(1.2f, 5, 5), Stream.empty());
        for (int i = 1; i < ys.length; i++) {
            pier.batten(x - half, ys[i - 1], x + half, ys[i], depth);
        }
        if (foot > 0) {
            HarbourPaints.concrete(pier).box(x - half - 0.02f, foot - 0.15f, 0, x + half + 0.02f, foot, depth + 0.02f);
        } else if (style.build() == WarehouseStyle.Build.BRICK) {
            pier.paint(style.dado()).block(x - half - 0.02f, foot, 0, x + half + 0.02f, DADO, depth + 0.04f, 0.025f);
            for (float y = Neighbours.STOREY - 0.35f; y < height - 1; y += Neighbours.STOREY) {
                pier.at(x, y, depth).fine(WarehouseFacade::tiePlate);
            }
        }
    }

    /** The iron cross on the end of a rod that ties a floor to its wall. */
    private static void tiePlate(Pen pen) {
        for (int side : BOTH) {
            HarbourPaints.steel(pen, HarbourPaints.BLACK)
                    .turnZ(side * PI / 4)
                    .box(-0.2f, -0.025f, 0, 0.2f, 0.025f, 0.025f + 0.003f * side);
        }
    }

    /** The level bands: a cornice of brick, the edges of concrete floors, or the flashing under cladding. */
    private void courses(Pen aged) {
        Pen concrete = aged.paint(Material.CONCRETE, HarbourPaints.COLD);
        switch (style.build()) {
            case BRICK -> {
                band(aged.paint(style.wall()).darker(0.8f), height - 0.36f, 0.27f, PIER_DEPTH + 0.03f);
                aged.paint(style.wall()).fine(this::dentils);
                if (town.storeys(face.building()) > 1) {
                    band(concrete, Neighbours.STOREY + 0.02f, 0.18f, PIER_DEPTH + 0.04f);
                }
            }
            case FRAMED -> {
                for (int storey = 1; storey <= town.storeys(face.building()); storey++) {
                    band(
                            concrete,
                            Math.min(height, storey * Neighbours.STOREY + 0.1f) - 0.4f,
                            0.36f,
                            PIER_DEPTH + 0.03f);
                }
            }
            case CLAD -> {
                style.painted(aged).near(own -> band(own, DADO - 0.03f, 0.06f, 0.05f));
                band(style.painted(aged), height - 0.42f, 0.34f, 0.05f);
                aged.fine(this::flashings);
            }
        }
    }

    /** A drip over each storey's sheets, and a gutter on brackets under the eaves. */
    private void flashings(Pen wall) {
        Pen zinc = HarbourPaints.steel(wall.clean(), HarbourPaints.SLATE);
        for (float y = Neighbours.STOREY + 0.1f; y < height - 1.2f; y += Neighbours.STOREY) {
            band(zinc, y, 0.05f, 0.07f);
        }
        for (Span span : face.clearAt(height - 0.5f)) {
            if (span.length() > 1 && isBare((span.from() + span.to()) / 2, span.length() / 2, height - 0.7f, height)) {
                zinc.block(span.from(), height - 0.55f, 0.03f, span.to(), height - 0.42f, 0.2f, 0.03f);
                for (float x = span.from() + 0.3f; x < span.to(); x += 1.1f) {
                    zinc.box(x, height - 0.7f, 0, x + 0.03f, height - 0.54f, 0.12f);
                }
            }
        }
    }

    private void dentils(Pen brick) {
        for (Span span : face.clearAt(height - 0.5f)) {
            for (float x = span.from() + 0.1f; x < span.to() - 0.2f; x += 0.34f) {
                brick.box(x, height - 0.51f, 0, x + 0.15f, height - 0.36f, PIER_DEPTH - 0.01f);
            }
        }
    }

    /** It stops at neighbours and openings. */
    private void band(Pen paint, float y, float tall, float depth) {
        List<Opening> crossed = openings.stream()
                .filter(hole -> hole.y() < y + tall && hole.top() > y)
                .sorted(Comparator.comparingDouble(Opening::x))
                .toList();
        for (Span span : face.clearAt(y + tall / 2)) {
            float from = span.from();
            for (Opening hole : crossed) {
                if (hole.left() > from && hole.left() < span.to()) {
                    paint.box(from, y, 0, hole.left(), y + tall, depth);
                }
                from = Math.max(from, hole.right());
            }
            if (from < span.to()) {
                paint.box(from, y, 0, span.to(), y + tall, depth);
            }
        }
    }

    /** The firm's name along the top, and on cladding a number that can be read across the yard. */
    private void name(Pen wall) {
        Optional<Span> widest = face.streetSpans(height - 1).stream().max(Comparator.comparingDouble(Span::length));
        if (widest.isEmpty() || widest.get().length() < 4.5f) {
            return;
        }
        Span span = widest.get();
        if (style.build() == WarehouseStyle.Build.CLAD) {
            Pen ink = wall.paint(
                            Material.CLADDING,
                            HarbourPaints.against(style.wall().colour()))
                    .dirty(0.35f);
            float x = span.from() + 1.7f;
            if (height > 4 && isBare(x, 1.2f, 2.1f, 3.6f) && isClear(x, 1.2f, 2.2f)) {
                HarbourSigns.write(
                        ink.at(x, 2.2f, HarbourSigns.lift(wall)), Integer.toString(style.number()), 2.2f, 1.25f);
            }
        } else if (wall.chance(0.6f)) {
            float x = (span.from() + span.to()) / 2;
            float y = town.hasPitchedRoof(face.building())
                    ? Neighbours.STOREY + 0.22f
                    : town.roofOf(face.building()) - 0.22f;
            float width = Math.min(span.length() - 1.6f, 7);
            if (y + 0.9f < height && isBare(x, width / 2, y, y + 0.66f) && isClear(x, width / 2, y)) {
                Vector3fc ground = wall.pick(
                        List.of(HarbourPaints.NAVY, HarbourPaints.WHITE, style.joinery(), HarbourPaints.BLACK));
                HarbourSigns.plate(wall.at(x, y, PIER_DEPTH + 0.02f), style.firm(), ground, width, 0.66f);
            }
        }
    }

    /** Whether no neighbour stands against a stretch of the wall. */
    private boolean isClear(float x, float half, float y) {
        return face.clearAt(y).stream().anyMatch(span -> span.from() <= x - half && span.to() >= x + half);
    }

    private boolean isBare(float x, float half, float bottom, float top) {
        return openings.stream()
                .noneMatch(hole ->
                        Math.abs(hole.x() - x) < half + hole.width() / 2 && hole.y() < top && hole.top() > bottom);
    }

    /** The level puts a door in every side, and a hut needs only those in its long ones. */
    private boolean isHutsEnd() {
        Plot hut = face.building();
        boolean alongX = Math.abs(pen.world(1, 0, 0).x - pen.world(0, 0, 0).x) > 0.5f;
        boolean end = hut.width() == hut.depth() ? alongX : length < Math.max(hut.width(), hut.depth());
        return end && length < WIDEST_HUT && town.storeys(hut) == 1;
    }

    private void fill(Pen at, Opening hole) {
        WarehouseWindows windows = new WarehouseWindows(at, style, hole);
        WarehouseDoors doors = new WarehouseDoors(at, style, hole);
        if (isHutsEnd() && !hole.goesThrough() && hole.y() < DADO) {
            doors.walledUp(DADO - hole.y());
            return;
        }
        switch (hole.kind()) {
            case WINDOW, GUTTED, ORIEL -> windows.glazed();
            case BARRED_WINDOW -> windows.barred();
            case VENT -> windows.vent();
            case OPEN_WINDOW -> windows.open();
            case BALCONY -> doors.loft(hole.top() + Neighbours.STOREY > height);
            case DOOR -> doors.wicket();
            case SHUTTERED_SHOP -> doors.roller();
            case BOARDED_SHOP, STOCKED_SHOP -> doors.timber();
            case OPEN_DOOR, ARCH ->
                doors.open(town.nameAt(at.world(0, 0, -1)), height - hole.top(), !town.isFitted() || hole.arched());
            case GAP -> {}
        }
    }
}
