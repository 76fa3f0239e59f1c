package sirocco.render.street.kit;

import java.util.EnumMap;
import java.util.Map;
import sirocco.core.level.Piece;
import sirocco.render.street.props.Car;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.props.Defences;
import sirocco.render.street.props.Furniture;
import sirocco.render.street.props.Overhead;
import sirocco.render.street.props.Plants;
import sirocco.render.street.props.Stall;
import sirocco.render.street.props.Truck;

/** The pieces that look alike in every theme, unless one draws them itself. */
final class CommonPieces {
    private CommonPieces() {}

    static Map<Piece, PieceDrawing> in(Surfacing surfacing) {
        Map<Piece, PieceDrawing> pieces = new EnumMap<>(Piece.class);
        pieces.put(Piece.PLATFORM, (map, town, plot) -> new Floors(town, plot, surfacing).platform(map));
        pieces.put(Piece.FLOOR, (map, town, plot) -> new Floors(town, plot, surfacing).slab(map));
        pieces.put(Piece.STAIRS, (map, town, plot) -> new Floors(town, plot, surfacing).stairs(map));
        pieces.put(Piece.STALL, PieceDrawing.standing((pen, plot) -> new Stall(pen, plot.variant()).draw()));
        pieces.put(Piece.CAR, PieceDrawing.standing((pen, plot) -> new Car(pen, plot.variant()).draw()));
        pieces.put(Piece.TRUCK, PieceDrawing.standing((pen, plot) -> new Truck(pen, plot.variant()).draw()));
        pieces.put(Piece.CART, PieceDrawing.standing((pen, plot) -> Clutter.cart(pen)));
        pieces.put(Piece.SANDBAGS, PieceDrawing.standing(Defences::sandbags));
        pieces.put(Piece.BARRIER, PieceDrawing.standing(Defences::barrier));
        pieces.put(Piece.RUBBLE, PieceDrawing.standing(Defences::rubble));
        pieces.put(Piece.BARREL, PieceDrawing.standing((pen, plot) -> Clutter.barrel(pen)));
        pieces.put(Piece.CRATE, PieceDrawing.standing((pen, plot) -> Clutter.crate(pen, plot.width())));
        pieces.put(Piece.SKIP, PieceDrawing.standing(Clutter::skip));
        pieces.put(Piece.TYRES, PieceDrawing.standing((pen, plot) -> Clutter.tyres(pen)));
        pieces.put(Piece.SACKS, PieceDrawing.standing((pen, plot) -> Clutter.sacks(pen)));
        pieces.put(Piece.JARS, PieceDrawing.standing((pen, plot) -> Clutter.jars(pen)));
        pieces.put(Piece.POLE, PieceDrawing.standing((pen, plot) -> Clutter.pole(pen, plot.height())));
        pieces.put(Piece.PALM, PieceDrawing.standing((pen, plot) -> Plants.palm(pen, plot.height())));
        pieces.put(Piece.TREE, PieceDrawing.standing((pen, plot) -> Plants.tree(pen, plot.height())));
        pieces.put(Piece.PILLAR, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).pillar()));
        pieces.put(Piece.PLANTER, PieceDrawing.standing(Plants::planter));
        pieces.put(Piece.TABLE, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).table()));
        pieces.put(Piece.SHELVES, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).shelves()));
        pieces.put(Piece.COUNTER, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).counter()));
        pieces.put(Piece.DIVAN, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).divan()));
        pieces.put(Piece.RUG, PieceDrawing.standing((pen, plot) -> new Furniture(pen, plot).rug()));
        pieces.put(
                Piece.CABLES,
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).cables()));
        pieces.put(
                Piece.LAUNDRY,
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).laundry()));
        pieces.put(
                Piece.BUNTING,
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).bunting()));
        pieces.put(
                Piece.CANOPY,
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).canopy()));
        pieces.put(
                Piece.SLATS,
                PieceDrawing.standing((pen, plot) -> new Overhead(pen, plot.width(), plot.depth()).slats()));
        return pieces;
    }
}
