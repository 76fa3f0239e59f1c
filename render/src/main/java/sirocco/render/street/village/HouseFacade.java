package sirocco.render.street.village;

import static sirocco.render.street.village.VillagePaints.clay;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.kit.Walls;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;
import sirocco.render.street.site.Weathering;

/** One outer side of a house, from its foot to its eaves. The pen stands at its lower left. */
final class HouseFacade {
    private static final float BAY = 2.7f;
    private static final float SILL = 1.05f;
    private static final float RECESS = 0.22f;

    /** Metres of wall that a window keeps beside it, for its shutters. */
    private static final float SHOULDER = 0.5f;

    /** The height of a quoin, and the lengths of its two faces. */
    private static final float QUOIN = 0.36f;

    private static final float LONG_FACE = 0.48f;
    private static final float SHORT_FACE = 0.27f;

    /** The age under which a house's render is whole, and the share of stone houses that once had some. */
    private static final float KEPT_UP = 0.45f;

    private static final float ONCE_RENDERED = 0.5f;

    /** Multiplies the desert's stone into the colour of rubble. */
    private static final Vector3fc GREY_LIMESTONE = new Vector3f(0.76f, 0.8f, 0.84f);

    private final WallFace face;
    private final Pen pen;
    private final Neighbours town;
    private final HouseStyle style;
    private final float length;
    private final float height;
    private final List<Opening> openings = new ArrayList<>();

    HouseFacade(WallFace face) {
        this.face = face;
        this.pen = face.pen();
        this.town = face.town();
        this.style = HouseStyle.of(town, face.building());
        this.length = face.length();
        this.height = face.height();
    }

    void draw() {
        face.openings().forEach(placed -> openings.add(shaped(placed)));

        for (int storey = 0; storey < town.storeys(face.building()); storey++) {
            windows(storey * Neighbours.STOREY);
        }
        masonry();
        for (Opening opening : openings) {
            pen.at(opening.x(), opening.y(), 0).apart(own -> fill(own, opening));
        }
        if (!town.hasPitchedRoof(face.building())) {
            pen.apart(this::coping);
        }
        if (!face.looksOutOfTown()) {
            pen.near(this::quoins);
            pen.near(this::courses);
            pen.apart(own -> new HouseFittings(own.avoiding(town::blocksOpening), face, style, openings).draw());
        }
    }

    /** A cellar's doors have a round head. */
    private static Opening shaped(Opening hole) {
        return hole.kind() == Opening.Kind.BOARDED_SHOP && hole.height() > hole.width() / 2
                ? new Opening(hole.kind(), hole.x(), hole.y(), hole.width(), hole.height(), hole.depth(), true)
                : hole;
    }

    /** Houses were built and rebuilt bit by bit, so only the town's own keep their windows in line. */
    private void windows(float floor) {
        if (town.isInRoom(pen.world(length / 2, floor + 1, -1))) {
            return;
        }
        int bays = Math.max(1, (int) (length / BAY + 0.3f));
        float stray = style.order() == HouseStyle.Order.TOWN ? 0 : 0.22f;
        for (int bay = 0; bay < bays; bay++) {
            float x = (bay + 0.5f) * length / bays + pen.range(-stray, stray);
            float y = floor + SILL + pen.range(0, stray);
            boolean low = pen.world(x, y, 0).y - town.floorAt(pen.world(x, 0, 0.5f)) < 2;

            Opening window;
            if (low) {
                window = new Opening(Opening.Kind.BARRED_WINDOW, x, y + 0.25f, 0.72f, 0.9f, RECESS, false);
            } else {
                boolean round = style.order() == HouseStyle.Order.MEDIEVAL;
                window = new Opening(
                        Opening.Kind.WINDOW, x, y, style.windowWidth(), style.windowHeight(), RECESS, round);
            }
            Opening slit = new Opening(Opening.Kind.VENT, x, y + 0.7f, 0.42f, 0.52f, RECESS, false);
            if (pen.chance(0.93f)) {
                Stream.of(pen.chance(stray) ? slit : window, slit)
                        .filter(this::hasRoomFor)
                        .findFirst()
                        .ifPresent(openings::add);
            }
        }
    }

    private boolean hasRoomFor(Opening window) {
        float reach = window.width() / 2 + (window.kind() == Opening.Kind.WINDOW ? SHOULDER : SHOULDER / 2);
        for (int side = -1; side <= 1; side++) {
            float x = window.x() + side * reach;
            if (x < 0.1f
                    || x > length - 0.1f
                    || town.isBuilt(pen.world(x, window.y() - 0.6f, 0.3f))
                    || town.isBuilt(pen.world(x, window.top() + 0.2f, 0.3f))) {
                return false;
            }
        }
        return window.top() < height - 0.4f
                && openings.stream()
                        .noneMatch(other -> Math.abs(other.x() - window.x())
                                        < reach
                                                + other.width() / 2
                                                + (other.kind() == Opening.Kind.BALCONY ? 0.6f : 0.2f)
                                && window.y() < other.top() + 0.9f
                                && window.top() > other.y() - 0.3f);
    }

    private void masonry() {
        boolean onTheGround = town.standsOnGround(face.building());
        int seed = pen.seed();
        OldWall old = new OldWall(length, height, openings, town::isBuilt, seed);
        Pen wall = coat(new Weathering(length, height, style.decay(), openings, onTheGround, seed).apply(pen), old);
        Skin skin = new Skin(openings, town::isInBuilding);
        float plinth = onTheGround && hasPlinth() ? Math.min(height, Walls.WAINSCOT) : 0;
        if (plinth > 0) {
            skin.band(wall.paint(Material.RUBBLE).worn(0), 0, -0.1f, length, plinth);
        }
        skin.band(wall, 0, onTheGround && plinth == 0 ? -0.1f : plinth, length, height);
        skin.reveals(wall);
        if (style.isBare() && !face.looksOutOfTown()) {
            pen.fine(old::mend);
        }
        if (onTheGround && !face.looksOutOfTown()) {
            pen.fine(own -> old.footing(own, style.isBare() ? 0.6f : 0.3f));
        }
    }

    /** Many a stone house keeps the rags of a coat of lime, and old render is broken where it meets stone. */
    private Pen coat(Pen weathered, OldWall old) {
        if (!style.isBare()) {
            Pen render = weathered.paint(style.wall());
            return style.age() < KEPT_UP ? render : render.worn(old::frayed);
        }
        Pen stone = weathered.shaded(old::tone);
        return style.leafy() < ONCE_RENDERED
                ? stone.paint(Material.STUCCO, VillagePaints.OLD_LIME).worn(old::stripped)
                : stone.paint(style.wall());
    }

    private boolean hasPlinth() {
        return !style.isBare() && style.order() == HouseStyle.Order.TOWN;
    }

    /** The corner at the left, long and short by turns, wherever no neighbour touches it. */
    private void quoins(Pen own) {
        if (!style.isBare() && style.age() < KEPT_UP) {
            return;
        }
        Vector3fc quarry = style.isBare() ? style.wall().colour() : VillagePaints.QUARRIES.get(0);
        Pen stone = own.paint(Material.STONE, quarry.mul(GREY_LIMESTONE, new Vector3f()))
                .worn(0)
                .dirty((x, y, z) -> Math.max(0.25f, 0.75f - 0.5f * y));
        float low = 0;
        for (int i = 0; low < height - 0.1f; i++) {
            float high = Math.min(height, low + QUOIN * own.range(0.7f, 1.25f));
            float along = (i % 2 == 0 ? LONG_FACE : SHORT_FACE) * own.range(0.75f, 1.15f);
            float back = (i % 2 == 0 ? SHORT_FACE : LONG_FACE) * own.range(0.75f, 1.15f);
            float tall = high - low;
            if (!town.isBuilt(own.world(0.1f, high, 0.05f)) && !town.isBuilt(own.world(-0.05f, high, -0.1f))) {
                stone.varied(0.2f).at(0, low, 0).apart(block -> {
                    if (block.grade() == Grade.FINE) {
                        Stonework.quoin(block, along, back, tall);
                    } else {
                        block.box(-0.012f, 0.006f, -back, along, tall - 0.006f, 0.012f);
                    }
                });
            }
            low = high;
        }
    }

    /** A town house has a band over its plinth and at each floor. */
    private void courses(Pen own) {
        if (style.order() != HouseStyle.Order.TOWN) {
            return;
        }
        List<Float> heights = new ArrayList<>();
        if (hasPlinth() && town.standsOnGround(face.building())) {
            heights.add(Walls.WAINSCOT - 0.04f);
        }
        for (int storey = 1; storey < town.storeys(face.building()); storey++) {
            heights.add(storey * Neighbours.STOREY - 0.1f);
        }
        for (float y : heights) {
            List<Opening> crossed = openings.stream()
                    .filter(hole -> hole.contains(hole.x(), y, 0.1f))
                    .toList();
            for (Span span : face.clearAt(y + 0.1f)) {
                span.without(crossed, 0.1f)
                        .forEach(part -> Stonework.ledge(style.trimmed(own), part, y, 0.1f, 0.045f, 0.02f));
            }
        }
    }

    private void coping(Pen own) {
        List<Opening> gaps = openings.stream()
                .filter(hole -> hole.kind() == Opening.Kind.GAP)
                .toList();
        for (Span span : new Span(0, length).without(gaps, 0.05f)) {
            Stonework.ledge(
                    clay(own).darker(0.7f).dirty(0.8f),
                    span,
                    height - 0.02f + own.range(0, 0.01f),
                    0.06f,
                    0.05f,
                    Neighbours.WALL + 0.04f);
        }
    }

    private void fill(Pen at, Opening opening) {
        HouseWindows windows = new HouseWindows(at, style, opening);
        HouseDoors doors = new HouseDoors(at, style, opening);
        switch (opening.kind()) {
            case WINDOW, GUTTED -> windows.shuttered();
            case BARRED_WINDOW, VENT -> windows.barred();
            case OPEN_WINDOW -> windows.open();
            case BALCONY -> town.projectionAt(at).ifPresent(windows::balcony);
            case ORIEL -> town.projectionAt(at).ifPresent(windows::oriel);
            case DOOR -> doors.closed();
            case OPEN_DOOR -> doors.open(!town.isFitted(), town.nameAt(at.world(0, 0, -1)));
            case ARCH -> doors.arch();
            case BOARDED_SHOP -> doors.cellar();
            case SHUTTERED_SHOP -> new VillageShops(at, style, opening).shuttered();
            case STOCKED_SHOP -> new VillageShops(at, style, opening).stocked(!town.isBuilt(at.world(0, 2, 3)));
            case GAP -> {}
        }
    }
}
