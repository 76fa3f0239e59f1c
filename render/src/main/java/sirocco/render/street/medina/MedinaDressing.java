package sirocco.render.street.medina;

import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.fixture.SwingingLeaves;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.kit.Joinery;
import sirocco.render.street.kit.PieceDrawing;
import sirocco.render.street.kit.PitchedRoof;
import sirocco.render.street.kit.Surfacing;
import sirocco.render.street.kit.ThemeDressing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

/** A desert market town: limewashed houses with flat roofs, arches, shops and bright cloth. */
public final class MedinaDressing implements ThemeDressing {
    static final Surfacing SURFACING = new Surfacing(
            new Paint(Material.DIRT),
            new Paint(Material.ASPHALT),
            new Paint(Material.COBBLES),
            new Paint(Material.STONE, new Vector3f(0.66f, 0.69f, 0.74f)),
            new Paint(Material.STONE),
            new Paint(Material.CONCRETE, Palette.WARM),
            new Paint(Material.PLASTER, Palette.SANDSTONE),
            new Paint(Material.PAINTED_WOOD, Palette.LIME),
            new Paint(Material.PLASTER, Palette.TERRACOTTA),
            new Paint(Material.WATER),
            Palette.WARM,
            1);

    @Override
    public Surfacing surfacing() {
        return SURFACING;
    }

    @Override
    public void facade(WallFace face) {
        new MedinaFacade(face).draw();
    }

    @Override
    public void roof(Pen map, Neighbours town, Plot building) {
        new MedinaRoof(town, building).draw(map);
    }

    @Override
    public Map<String, PieceDrawing> pieces() {
        Map<String, PieceDrawing> pieces = new HashMap<>();
        pieces.put(Piece.ROOM.name(), MedinaWalls::room);
        pieces.put(Fixture.CEILING_LAMP, MedinaWalls::ceilingLamp);
        pieces.put(Fixture.WALL_LAMP, (map, town, plot) -> plot.enter(map).near(Ironwork::wallLantern));
        pieces.put(Piece.WALL.name(), MedinaWalls::freeStanding);
        pieces.put(
                Piece.PITCHED_ROOF.name(),
                (map, town, plot) -> new PitchedRoof(plot)
                        .draw(
                                map,
                                SURFACING.roofing(),
                                new Paint(
                                        Material.PLASTER,
                                        MedinaStyle.of(plot.variant()).wash())));
        pieces.put(Piece.GATE.name(), (map, town, plot) -> new TownGate(town, plot).draw(map));
        pieces.put(
                Piece.MINARET.name(), PieceDrawing.standing((pen, plot) -> new MedinaLandmarks(pen, plot).minaret()));
        pieces.put(Piece.DOME.name(), PieceDrawing.standing((pen, plot) -> new MedinaLandmarks(pen, plot).dome()));
        pieces.put(
                Piece.WATER_TOWER.name(),
                PieceDrawing.standing((pen, plot) -> new MedinaLandmarks(pen, plot).waterTower()));
        pieces.put("VATS", PieceDrawing.standing((pen, plot) -> new DyeWorks(pen, plot).vats()));
        pieces.put("DYED_CLOTH", PieceDrawing.standing((pen, plot) -> new DyeWorks(pen, plot).cloth()));
        pieces.put(
                Piece.FOUNTAIN.name(), PieceDrawing.standing((pen, plot) -> new MedinaLandmarks(pen, plot).fountain()));
        return pieces;
    }

    @Override
    public Joinery joinery() {
        return new Joinery(
                SwingingLeaves.PANELLED,
                (town, building) -> MedinaStyle.of(building.variant()).joinery());
    }

    @Override
    public Backdrop backdrop() {
        return new MedinaSkyline();
    }
}
