package sirocco.render.street.harbour;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.Box;
import sirocco.render.street.fixture.SwingingLeaves;
import sirocco.render.street.harbour.ship.DryDock;
import sirocco.render.street.harbour.ship.Freighter;
import sirocco.render.street.harbour.ship.Vessels;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.yard.Cargo;
import sirocco.render.street.harbour.yard.Cranes;
import sirocco.render.street.harbour.yard.FishingGear;
import sirocco.render.street.harbour.yard.Forklift;
import sirocco.render.street.harbour.yard.HarbourTowers;
import sirocco.render.street.harbour.yard.Haulage;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.harbour.yard.ShippingContainer;
import sirocco.render.street.harbour.yard.YardMarks;
import sirocco.render.street.harbour.yard.YardPlant;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.kit.Joinery;
import sirocco.render.street.kit.PieceDrawing;
import sirocco.render.street.kit.Surfacing;
import sirocco.render.street.kit.ThemeDressing;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

/** A working port: brick stores, steel sheds and stacked containers, along a quay with cranes and ships. */
public final class HarbourDressing implements ThemeDressing {
    static final Surfacing SURFACING = new Surfacing(
            new Paint(Material.SLABS),
            new Paint(Material.ASPHALT, new Vector3f(0.56f, 0.6f, 0.64f)),
            new Paint(Material.COBBLES, new Vector3f(0.52f, 0.6f, 0.74f)),
            new Paint(Material.CONCRETE, HarbourPaints.COLD),
            new Paint(Material.STONE, HarbourPaints.GRANITE),
            new Paint(Material.CONCRETE, HarbourPaints.COLD),
            new Paint(Material.CONCRETE, HarbourPaints.COLD),
            new Paint(Material.CLADDING, HarbourPaints.ZINC),
            new Paint(Material.CORRUGATED, HarbourPaints.SLATE),
            new Paint(Material.WATER),
            HarbourPaints.COLD,
            0.55f);

    @Override
    public Surfacing surfacing() {
        return SURFACING;
    }

    @Override
    public void facade(WallFace face) {
        new WarehouseFacade(face).draw();
    }

    @Override
    public void roof(Pen map, Neighbours town, Plot building) {
        WarehouseRoofs.flat(map, town, building);
    }

    @Override
    public void ground(Pen map, Neighbours town, Box tile) {
        new YardMarks(map, town, tile).draw();
    }

    @Override
    public Map<String, PieceDrawing> pieces() {
        Map<String, PieceDrawing> pieces = new HashMap<>();
        pieces.put(Piece.ROOM.name(), WarehouseRooms::room);
        pieces.put(Fixture.CEILING_LAMP, WarehouseRooms::lamp);
        pieces.put(Fixture.WALL_LAMP, (map, town, plot) -> HarbourLamps.onWall(plot.enter(map)));
        pieces.put(Piece.FLOOR.name(), WarehouseRooms::floor);
        pieces.put(Piece.WALL.name(), WarehouseRooms::wall);
        pieces.put(Piece.PITCHED_ROOF.name(), WarehouseRoofs::pitched);
        pieces.put("SHIP", Vessels::coaster);
        pieces.put(Piece.STAIRS.name(), LoadingDocks::stairs);
        pieces.put(Piece.PLATFORM.name(), LoadingDocks::platform);
        pieces.put("FREIGHTER", Freighter::draw);
        pieces.put("BOAT", Vessels::moored);
        standing().forEach((kind, prop) -> pieces.put(kind, PieceDrawing.standing(prop)));
        return pieces;
    }

    @Override
    public Joinery joinery() {
        return new Joinery(
                SwingingLeaves.PLATED,
                (town, building) -> WarehouseStyle.of(town, building).joinery());
    }

    @Override
    public Backdrop backdrop() {
        return new HarbourSkyline();
    }

    private static Map<String, BiConsumer<Pen, Plot>> standing() {
        Map<String, BiConsumer<Pen, Plot>> props = new HashMap<>();
        props.put(Piece.POLE.name(), HarbourLamps::street);
        props.put(Piece.PILLAR.name(), OfficeFurniture::column);
        props.put(Piece.TABLE.name(), (pen, plot) -> OfficeFurniture.desk(pen));
        props.put(Piece.SHELVES.name(), OfficeFurniture::lockers);
        props.put(Piece.COUNTER.name(), OfficeFurniture::workbench);
        props.put(Piece.DIVAN.name(), OfficeFurniture::chests);
        props.put("CONTAINER", (pen, plot) -> ShippingContainer.stack(pen, plot.width(), plot.height(), plot.depth()));
        props.put(
                "OPEN_CONTAINER",
                (pen, plot) -> ShippingContainer.any(pen, plot.width(), plot.height(), plot.depth())
                        .open(pen));
        props.put(
                "PALLETS",
                (pen, plot) ->
                        Cargo.pallets(pen, Math.max(0.3f, plot.width()), plot.height(), Math.max(0.3f, plot.depth())));
        props.put("DRUMS", (pen, plot) -> Cargo.drums(pen));
        props.put("TOTE", (pen, plot) -> Cargo.tote(pen));
        props.put("CABLE_DRUM", (pen, plot) -> Cargo.reel(pen));
        props.put("PIPES", Cargo::pipes);
        props.put("FISH_BOXES", (pen, plot) -> FishingGear.fishBoxes(pen));
        props.put("NETS", (pen, plot) -> FishingGear.nets(pen));
        props.put("RACKING", Cargo::racking);
        props.put("GENERATOR", (pen, plot) -> YardPlant.generator(pen));
        props.put("FORKLIFT", (pen, plot) -> Forklift.draw(pen));
        props.put("FUEL_TANK", (pen, plot) -> YardPlant.fuelTank(pen));
        props.put("WAGON", (pen, plot) -> YardPlant.wagon(pen));
        props.put("BOOTH", (pen, plot) -> YardPlant.booth(pen));
        props.put(Quayside.BOLLARD, (pen, plot) -> Quayside.bollard(pen));
        props.put("RAILING", Quayside::railing);
        props.put("RAILS", Quayside::rails);
        props.put("PIPE_BRIDGE", Quayside::pipeBridge);
        props.put(
                "BAY_LINES",
                (pen, plot) -> YardMarks.bay(pen, Math.max(0.5f, plot.width()), Math.max(0.5f, plot.depth())));
        props.put("LAMP_MAST", HarbourLamps::mast);
        props.put("CRANE", Cranes::quay);
        props.put("GANTRY", Cranes::gantry);
        props.put("WORKING_GANTRY", Cranes::lifting);
        props.put("DOCKED_TUG", (pen, plot) -> DryDock.tug(pen));
        props.put("DOCK_GATE", DryDock::gate);
        props.put("LORRY", (pen, plot) -> Haulage.lorry(pen));
        props.put("COILS", (pen, plot) -> Haulage.coils(pen));
        props.put("TIMBER", Haulage::timber);
        props.put("ANCHOR", (pen, plot) -> Haulage.anchor(pen));
        props.put("SLIPPED_BOAT", Vessels::slipped);
        props.put("LIGHTHOUSE", (pen, plot) -> HarbourTowers.lighthouse(pen, HarbourPaints.RED));
        props.put("SILO", HarbourTowers::silo);
        props.put("BUOY", (pen, plot) -> HarbourTowers.buoy(pen));
        return props;
    }
}
