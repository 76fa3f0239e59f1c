package sirocco.render.street.village;

import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.Box;
import sirocco.render.street.fixture.SwingingLeaves;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.kit.FlatRoof;
import sirocco.render.street.kit.Joinery;
import sirocco.render.street.kit.PieceDrawing;
import sirocco.render.street.kit.Surfacing;
import sirocco.render.street.kit.ThemeDressing;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

/** A hill village: houses of grey stone and ochre render under tiled roofs, vines, cypresses and a valley below. */
public final class VillageDressing implements ThemeDressing {
    static final Surfacing SURFACING = new Surfacing(
            new Paint(Material.TURF),
            new Paint(Material.STONE, new Vector3f(0.6f, 0.63f, 0.68f)),
            new Paint(Material.COBBLES, new Vector3f(1, 0.97f, 0.93f)),
            new Paint(Material.BRICK, new Vector3f(0.9f)),
            new Paint(Material.RUBBLE),
            new Paint(Material.CONCRETE, new Vector3f(0.95f, 0.93f, 0.88f)),
            new Paint(Material.RUBBLE),
            new Paint(Material.BRICK),
            new Paint(Material.ROOF_TILES),
            new Paint(Material.WATER, VillagePaints.POOL),
            new Vector3f(0.95f),
            0.75f);

    /** Metres that a prop is drawn at least, each way, since a shape of no size has no normals. */
    private static final float SMALLEST = 0.15f;

    private static final Map<String, PieceDrawing> PIECES = Map.ofEntries(
            sited(Piece.ROOM.name(), (map, town, plot) -> new VillageRooms(town, plot).draw(map)),
            sited(Piece.FLOOR.name(), VillageRooms::floor),
            sited(Fixture.CEILING_LAMP, (map, town, plot) -> VillageRooms.lamp(plot.enter(map), town)),
            sited(
                    Fixture.WALL_LAMP,
                    (map, town, plot) -> plot.enter(map).at(0, -0.15f, 0).near(VillageSigns::lantern)),
            sited(Piece.WALL.name(), VillageWalls::freeStanding),
            sited(Piece.GATE.name(), VillageWalls::gate),
            sited(Piece.PITCHED_ROOF.name(), (map, town, plot) -> new TiledRoof(town, plot).draw(map)),
            standing(Piece.PILLAR.name(), VillageRooms::post),
            standing(Piece.FOUNTAIN.name(), Waterworks::fountain),
            standing(Piece.CART.name(), Farmyard::cart),
            standing(Piece.TABLE.name(), (pen, plot) -> HouseFurniture.table(pen)),
            standing(Piece.COUNTER.name(), HouseFurniture::counter),
            standing("DRY_WALL", Farmyard::dryWall),
            standing("WOODPILE", Farmyard::woodpile),
            standing("HAY", Farmyard::hay),
            standing("HAY_WAGON", Farmyard::hayWagon),
            standing("CASK", Cooperage::standing),
            standing("CASKS", Cooperage::row),
            standing("TUN", Cooperage::tun),
            standing("WINE_PRESS", Cooperage::press),
            standing("DEMIJOHNS", Cooperage::demijohns),
            standing("GRAPE_CRATES", Cooperage::grapeCrates),
            standing("FLOWER_BED", Flowers::bed),
            standing("POTS", Flowers::pots),
            standing("TROUGH", Waterworks::trough),
            standing("WELL", Waterworks::well),
            standing("WALL_FOUNTAIN", Waterworks::wallFountain),
            standing("WASH_HOUSE", Waterworks::washHouse),
            standing("BENCH", SquareFurniture::bench),
            sited("CAFE_TABLE", SquareFurniture::cafeTable),
            standing("LAMP_POST", SquareFurniture::lampPost),
            standing("FESTOON", SquareFurniture::festoon),
            standing("SHRINE", SquareFurniture::shrine),
            standing("MEMORIAL", SquareFurniture::memorial),
            standing("SCOOTER", (pen, plot) -> FarmVehicles.scooter(pen)),
            standing("THREE_WHEELER", (pen, plot) -> FarmVehicles.threeWheeler(pen)),
            standing("TRACTOR", (pen, plot) -> FarmVehicles.tractor(pen)),
            standing("CYPRESS", (pen, plot) -> Cypress.draw(pen, plot.height())),
            sited("OLIVE", (map, town, plot) -> Trees.olive(plot.enter(map), plot.height(), town)),
            sited("PLANE_TREE", (map, town, plot) -> Trees.plane(plot.enter(map), plot.height(), town)),
            standing("VINES", Trees::vines),
            standing("PERGOLA", Trees::pergola),
            standing("ARBOUR", (pen, plot) -> Trees.arbour(pen, plot.width(), plot.depth())),
            standing("BELL_TOWER", VillageTowers::bellTower),
            standing("KEEP", VillageTowers::keep),
            standing("CHAPEL_FRONT", VillageTowers::chapelFront),
            standing("CAMPANILE", (pen, plot) -> Monuments.campanile(pen)),
            standing("VIADUCT", Monuments::viaduct),
            standing("VIADUCT_PIER", Monuments::viaductPier),
            standing("VIADUCT_STUMP", Monuments::viaductStump),
            standing("RAILCAR", Monuments::railcar),
            standing("OLIVE_MILL", Monuments::oliveMill),
            standing("HEARTH", HouseFurniture::hearth),
            standing("DRESSER", HouseFurniture::dresser),
            standing("LONG_TABLE", HouseFurniture::longTable),
            standing("BED", HouseFurniture::bed));

    @Override
    public Surfacing surfacing() {
        return SURFACING;
    }

    @Override
    public void facade(WallFace face) {
        new HouseFacade(face).draw();
    }

    @Override
    public void roof(Pen map, Neighbours town, Plot building) {
        new FlatRoof(town, building, SURFACING)
                .draw(map, HouseStyle.of(town, building).wall(), SURFACING.flagstones());
    }

    @Override
    public void ground(Pen map, Neighbours town, Box tile) {
        Flowers.wild(map, town, tile);
    }

    @Override
    public Map<String, PieceDrawing> pieces() {
        return PIECES;
    }

    @Override
    public Joinery joinery() {
        return new Joinery(
                SwingingLeaves.LEDGED,
                (town, building) -> HouseStyle.of(town, building).joinery());
    }

    @Override
    public Backdrop backdrop() {
        return new Valley();
    }

    private static Map.Entry<String, PieceDrawing> sited(String kind, PieceDrawing drawing) {
        return Map.entry(kind, drawing);
    }

    private static Map.Entry<String, PieceDrawing> standing(String kind, BiConsumer<Pen, Plot> drawing) {
        return Map.entry(kind, PieceDrawing.standing((pen, plot) -> drawing.accept(pen, withBulk(plot))));
    }

    private static Plot withBulk(Plot plot) {
        return new Plot(
                plot.kind(),
                plot.foot(),
                plot.turn(),
                Math.max(SMALLEST, plot.width()),
                Math.max(SMALLEST, plot.height()),
                Math.max(SMALLEST, plot.depth()),
                plot.variant());
    }
}
