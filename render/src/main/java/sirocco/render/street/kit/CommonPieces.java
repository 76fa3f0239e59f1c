package sirocco.render.street.kit;

import java.util.HashMap;
import java.util.Map;
import sirocco.core.level.Piece;
import sirocco.render.street.props.Car;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.props.Crate;
import sirocco.render.street.props.Defences;
import sirocco.render.street.props.Furniture;
import sirocco.render.street.props.Overhead;
import sirocco.render.street.props.Plants;
import sirocco.render.street.props.Stall;
import sirocco.render.street.props.Truck;

/** The pieces that look alike in every theme, unless one draws them itself. */
final class CommonPieces {
    private CommonPieces() {}

    static Map<String, PieceDrawing> in(Surfacing surfacing) {
        Map<String, PieceDrawing> pieces = new HashMap<>();
        pieces.put(Piece.PLATFORM.name(), (map, town, plot) -> new Floors(town, plot, surfacing).platform(map));
        pieces.put(Piece.FLOOR.name(), (map, town, plot) -> new Floors(town, plot, surfacing).slab(map));
        pieces.put(Piece.STAIRS.name(), (map, town, plot) -> new Floors(town, plot, surfacing).stairs(map));
        pieces.put(
                Piece.STALL.name(),
                (map, town, plot) ->
                        new Stall(town.terrain().settle(map, plot), plot.variant(), town::blocksOpening).draw());
        pieces.put(Piece.CAR.name(), PieceDrawing.standing((pen, plot) -> new Car(pen, plot.variant()).draw()));
        pieces.put(Piece.TRUCK.name(), PieceDrawing.standing((pen, plot) -> new Truck(pen, plot.variant()).draw()));
        pieces.put(Piece.CART.name(), PieceDrawing.standing((pen, plot) -> Clutter.cart(pen)));
        pieces.put(Piece.SANDBAGS.name(), PieceDrawing.standing(Defences::sandbags));
        pieces.put(Piece.BARRIER.name(), PieceDrawing.standing(Defences::barrier));
        pieces.put(Piece.RUBBLE.name(), PieceDrawing.standing(Defences::rubble));
        pieces.put(Piece.BARREL.name(), PieceDrawing.standing((pen, plot) -> Clutter.barrel(pen)));
        pieces.put(Piece.CRATE.name(), PieceDrawing.standing((pen, plot) -> new Crate(pen, plot.width()).draw()));
        pieces.put(Piece.SKIP.name(), PieceDrawing.standing(Clutter::skip));
        pieces.put(Piece.TYRES.name(), PieceDrawing.standing((pen, plot) -> Clutter.tyres(pen)));
        pieces.put(Piece.SACKS.name(), PieceDrawing.standing((pen, plot) -> Clutter.sacks(pen)));
        pieces.put(Piece.JARS.name(), PieceDrawing.standing((pen, plot) -> Clutter.jars(pen)));
        pieces.put(Piece.POLE.name(), PieceDrawing.standing((pen, plot) -> Clutter.pole(pen, plot.height())));
        pieces.put(Piece.PALM.name(), (map, town, plot) -> Plants.palm(plot.enter(map), plot.height(), town));
        pieces.put(Piece.TREE.name(), (map, town, plot) -> Plants.tree(plot.enter(map), plot.height(), town));
        pieces.put(Piece.PILLAR.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).pillar()));
        pieces.put(Piece.PLANTER.name(), PieceDrawing.standing(Plants::planter));
        pieces.put(Piece.TABLE.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).table()));
        pieces.put(Piece.SHELVES.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).shelves()));
        pieces.put(Piece.COUNTER.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).counter()));
        pieces.put(Piece.DIVAN.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).divan()));
        pieces.put(Piece.RUG.name(), PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).rug()));
        pieces.put(
                Piece.CABLES.name(),
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).cables()));
        pieces.put(
                Piece.LAUNDRY.name(),
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).laundry()));
        pieces.put(
                Piece.BUNTING.name(),
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).bunting()));
        pieces.put(
                Piece.CANOPY.name(),
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).canopy()));
        pieces.put(
                Piece.SLATS.name(),
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).slats()));
        pieces.put(
                Piece.PITCHED_ROOF.name(),
                (map, town, plot) -> new PitchedRoof(plot).draw(map, surfacing.roofing(), surfacing.stairWall()));
        return pieces;
    }
}
