package sirocco.render.street;

import java.util.function.Consumer;

/** The meshes that are repeated too often to be merged. Each costs a draw for every grade in view. */
enum InstancedModel {
    SHUTTER(Windows::shutter),
    AIR_CONDITIONER(Services::airConditioner),
    DISH(Roof::dish),
    PALM_CROWN(Plants::palmCrown),
    SHRUB(Plants::shrub),
    BLOSSOM(Plants::blossom),
    FRUIT(Wares::fruit),
    GROCER_SHELVES(pen -> Shopfront.stock(pen, Wares.GROCERIES)),
    DRAPER_SHELVES(pen -> Shopfront.stock(pen, Wares.CLOTH)),
    POTTER_SHELVES(pen -> Shopfront.stock(pen, Wares.POTTERY)),
    RAILING(Ironwork::railingPanel),
    TILES(Mouldings::tileStrip),
    MERLON(Mouldings::merlon),
    SANDBAG(Defences::sandbag);

    @SuppressWarnings("ImmutableEnumChecker") // None of them captures anything.
    final Consumer<Pen> subject;

    InstancedModel(Consumer<Pen> subject) {
        this.subject = subject;
    }
}
