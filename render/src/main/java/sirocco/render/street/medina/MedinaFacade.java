package sirocco.render.street.medina;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Scar;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.WallFace;
import sirocco.render.street.site.Weathering;

/** One outer side of a building, from its plinth to its coping. The pen stands at its lower left. */
final class MedinaFacade {
    /** Metres by which the corners of a building are rounded. */
    private static final float CORNER = 0.05f;

    private static final float DADO = 1.15f;

    private final WallFace face;
    private final Pen pen;
    private final Neighbours town;
    private final MedinaStyle style;
    private final float length;
    private final float height;
    private final int storeys;
    private final float roof;
    private final boolean onTheGround;
    private final Bays bays;
    private final List<Opening> openings = new ArrayList<>();

    MedinaFacade(WallFace face) {
        Plot building = face.building();
        this.face = face;
        this.pen = face.pen();
        this.town = face.town();
        this.style = MedinaStyle.of(building.variant());
        this.length = face.length();
        this.height = building.height();
        this.storeys = town.storeys(building);
        this.roof = town.roofOf(building);
        this.onTheGround = town.standsOnGround(building);
        this.bays = new Bays(face, style);
    }

    void draw() {
        openings.addAll(face.openings());
        for (int storey = 0; storey < storeys; storey++) {
            openings.addAll(bays.storey(storey, openings));
        }
        plaster();
        for (Opening opening : openings) {
            pen.at(opening.x(), opening.y(), 0).apart(own -> fill(own, opening));
        }
        Mouldings mouldings = new Mouldings(pen, style, openings);
        if (!town.hasPitchedRoof(face.building())) {
            face.clearAt(height - 0.3f).forEach(span -> mouldings.coping(span, height));
            face.streetSpans(height - 0.3f)
                    .forEach(span -> mouldings.crown(span, height, Math.min(roof, height - 0.4f)));
        }
        for (int storey = 1; storey < storeys; storey++) {
            float floor = storey * Neighbours.STOREY;
            face.streetSpans(floor).forEach(span -> mouldings.course(span, floor));
        }
        if (onTheGround) {
            for (Span span : face.streetSpans(1.3f)) {
                mouldings.plinth(span);
                pen.near(own -> new Services(own.avoiding(town::blocksOpening), face, openings, span).draw());
            }
        }
    }

    private void plaster() {
        List<Scar> scars = Scar.on(pen, length, height, openings);
        Weathering weathering = new Weathering(length, height, style.age(), openings, scars, onTheGround, pen.seed());
        pen.fine(own -> scars.forEach(scar -> scar.pit(own, this::isBareWall)));
        Pen wash = weathering.apply(pen).paint(Material.PLASTER, style.wash());
        if (openings.isEmpty() && face.looksOutOfTown()) {
            pen.paint(Material.PLASTER, style.wash()).panel(0, 0, length, height, 0);
            return;
        }
        Skin skin = new Skin(openings, town::isInBuilding);
        boolean fine = pen.grade() == Grade.FINE;
        float left = fine && face.isFreeCorner(0, -1) ? CORNER : 0;
        float right = length - (fine && face.isFreeCorner(length, 1) ? CORNER : 0);
        float dado = onTheGround ? DADO : 0;
        if (onTheGround) {
            skin.band(wash.paint(Material.PLASTER, style.dado()), left, -0.1f, right, dado);
        }
        skin.band(wash, left, dado, right, height);
        skin.reveals(wash);
        if (left > 0) {
            if (onTheGround) {
                corner(wash.paint(Material.PLASTER, style.dado()), -0.1f, dado);
            }
            corner(wash, dado, height);
        }
    }

    private boolean isBareWall(float x, float y) {
        return x > 0.15f
                && x < length - 0.15f
                && y > 0.7f
                && y < height - 0.2f
                && openings.stream().noneMatch(opening -> opening.contains(x, y, 0.1f))
                && town.isOverStreet(pen.world(x, y, 0.3f));
    }

    /** The rounded, chipped edge at the left, which joins this side to the one before it. */
    private void corner(Pen wash, float bottom, float top) {
        int seed = Math.round(length * 100);
        wash.sheet(3, Math.round((top - bottom) * 5), (u, v) -> {
            float y = ShapeCurves.mix(bottom, top, v);
            float radius = CORNER * (1 - ShapeCurves.hump(u) * (0.25f + 0.6f * Noise.at(y * 2.7f, seed)));
            float angle = u * ShapeCurves.QUARTER;
            return new Vector3f(CORNER - radius * ShapeCurves.cos(angle), y, radius * ShapeCurves.sin(angle) - CORNER);
        });
    }

    private void fill(Pen at, Opening opening) {
        MedinaWindows windows = new MedinaWindows(at, style, opening);
        MedinaDoors doors = new MedinaDoors(at, style, opening);
        switch (opening.kind()) {
            case WINDOW -> windows.shuttered();
            case BARRED_WINDOW -> windows.barred();
            case GUTTED -> windows.gutted();
            case VENT -> windows.vent();
            case OPEN_WINDOW -> windows.open(town.fills(Fixture.Kind.SHUTTERS, at));
            case BALCONY -> new Balconies(at, style, opening).balcony(town.projectionAt(at));
            case ORIEL -> new Balconies(at, style, opening).oriel();
            case DOOR -> doors.closed(!town.isFitted());
            case OPEN_DOOR -> doors.open(town.nameAt(at.world(0, 0, -1)), !town.isFitted());
            case ARCH -> doors.arch();
            case SHUTTERED_SHOP, BOARDED_SHOP, STOCKED_SHOP ->
                new Shopfront(at, style, opening).draw(!town.isBuilt(at.world(0, 2, 4.2f)));
            case GAP -> {}
        }
    }
}
