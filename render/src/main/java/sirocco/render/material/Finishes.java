package sirocco.render.material;

import java.util.Arrays;
import java.util.List;
import sirocco.core.mesh.Material;

/** The size, recipe, mean colour and weathering of every material. */
final class Finishes {
    /** A slide that never brings two courses' joints into line. */
    private static final double GOLDEN = 0.382;

    private static final List<Finish> ALL =
            Arrays.stream(Material.values()).map(Finishes::describe).toList();

    private Finishes() {}

    static Finish of(Material material) {
        return ALL.get(material.ordinal());
    }

    /** In the order of {@link Material}, which is that of the layers. */
    static List<Finish> all() {
        return ALL;
    }

    private static Finish describe(Material it) {
        return switch (it) {
            case PLASTER ->
                new Finish(it, 240, WallRecipes::plaster)
                        .dyed()
                        .rough(0.8)
                        .relief(8, 0.7)
                        .patches()
                        .weathers(0.6, 1, 1)
                        .over(Material.BRICK, 0.13, 0)
                        .undercoat(0.45, 0.36, 0.25, 0.24);
            case BRICK ->
                new Finish(it, 192, WallRecipes::brick)
                        .albedo(0.37, 0.27, 0.19)
                        .rough(0.88)
                        .relief(16, 0.8)
                        .blocks(WallRecipes.BRICK_COURSES, WallRecipes.BRICKS_TO_A_COURSE, 0.5)
                        .weathers(0.7, 0.9, 0.9);
            case FIRED_BRICK ->
                new Finish(it, 180, Dockside::firedBrick)
                        .albedo(0.205, 0.12, 0.09)
                        .rough(0.78)
                        .relief(11, 0.6)
                        .blocks(WallRecipes.BRICK_COURSES, WallRecipes.BRICKS_TO_A_COURSE, 0.5)
                        .weathers(0.2, 0.9, 1);
            case SLABS ->
                new Finish(it, 250, Dockside::slab)
                        .albedo(0.235, 0.23, 0.215)
                        .rough(0.72)
                        .relief(12, 0.8)
                        .weathers(0.08, 1, 1)
                        .paving();
            case STONE ->
                new Finish(it, 240, WallRecipes::stone)
                        .albedo(0.47, 0.4, 0.305)
                        .rough(0.72)
                        .relief(20, 0.7)
                        .blocks(WallRecipes.STONE_COURSES, 2, GOLDEN)
                        .weathers(0.5, 0.9, 0.8)
                        .paving();
            case CONCRETE ->
                new Finish(it, 240, WallRecipes::concrete)
                        .albedo(0.37, 0.35, 0.31)
                        .relief(6, 0.7)
                        .patches()
                        .weathers(0.55, 1, 0.9)
                        .paving();
            case COBBLES ->
                new Finish(it, 240, Grounds::cobbles)
                        .albedo(0.3, 0.255, 0.195)
                        .rough(0.64)
                        .relief(30, 0.6)
                        .blocks(Grounds.COBBLE_COURSES, 2, GOLDEN)
                        .weathers(0.3, 0.9, 0.9)
                        .paving();
            case ASPHALT ->
                new Finish(it, 240, Grounds::asphalt)
                        .albedo(0.15, 0.14, 0.128)
                        .rough(0.74)
                        .relief(7, 1)
                        .patches()
                        .weathers(0.25, 0.8, 1)
                        .over(Material.COBBLES, 0.2, 0)
                        .undercoat(0.2, 0.18, 0.15, 0.22)
                        .paving();
            case SAND ->
                new Finish(it, 240, Grounds::sand)
                        .albedo(0.48, 0.385, 0.245)
                        .rough(0.93)
                        .relief(22, 1)
                        .patches()
                        .weathers(0, 1, 0.6)
                        .paving();
            case DIRT ->
                new Finish(it, 240, Grounds::dirt)
                        .albedo(0.35, 0.26, 0.16)
                        .rough(0.92)
                        .relief(22, 1)
                        .patches()
                        .weathers(0.3, 1, 0.9)
                        .over(Material.COBBLES, 0.25, 0)
                        .undercoat(0.27, 0.22, 0.16, 0.3)
                        .paving();
            case TILE ->
                new Finish(it, 216, Grounds::tiles)
                        .albedo(0.36, 0.345, 0.29)
                        .rough(0.26)
                        .relief(4, 0.1)
                        .blocks(Grounds.TILES, Grounds.TILES, 0)
                        .weathers(0.15, 0.5, 0.3)
                        .paving();
            case RUBBLE ->
                new Finish(it, 250, Countryside::rubble)
                        .albedo(0.345, 0.305, 0.24)
                        .rough(0.86)
                        .relief(36, 0.8)
                        .blocks(Countryside.RUBBLE_COURSES, Countryside.RUBBLE_CELLS, GOLDEN)
                        .weathers(0.15, 0.9, 1);
            case STUCCO ->
                new Finish(it, 240, Countryside::stucco)
                        .dyed()
                        .rough(0.88)
                        .relief(7, 0.8)
                        .patches()
                        .weathers(0.2, 1, 1)
                        .over(Material.RUBBLE, 0.1, 0)
                        .undercoat(0.42, 0.38, 0.31, 0.3);
            case ROOF_TILES ->
                new Finish(it, 240, Countryside::roofTiles)
                        .albedo(0.33, 0.165, 0.09)
                        .rough(0.8)
                        .relief(44, 0.5)
                        .blocks(Countryside.TILE_COURSES, Countryside.TILE_COLUMNS, 0)
                        .weathers(0.05, 0.8, 1);
            case TURF ->
                new Finish(it, 240, Countryside::turf)
                        .albedo(0.255, 0.21, 0.11)
                        .rough(0.9)
                        .relief(22, 0.7)
                        .patches()
                        .weathers(0, 0.8, 1)
                        .paving();
            case STRAW ->
                new Finish(it, 100, Countryside::straw)
                        .albedo(0.42, 0.325, 0.185)
                        .rough(0.8)
                        .relief(12, 0.7)
                        .weathers(0, 0.5, 1);
            case LEAVES ->
                new Finish(it, 120, Countryside::leaves)
                        .dyed()
                        .rough(0.75)
                        .relief(11, 0)
                        .weathers(0, 0.3, 1)
                        .translucent(0.35);
            case BARE_METAL ->
                new Finish(it, 80, Metals::bare)
                        .albedo(0.48, 0.48, 0.48)
                        .rough(0.42)
                        .relief(3, 0.08)
                        .metal()
                        .weathers(0.3, 0.5, 0.4);
            case PAINTED_METAL ->
                new Finish(it, 120, Metals::painted)
                        .dyed()
                        .rough(0.44)
                        .relief(2, 0.3)
                        .weathers(0.5, 0.42, 0.7)
                        .over(Material.RUSTED_METAL, 0.55, 0)
                        .undercoat(0.17, 0.1, 0.055, 0.6);
            case RUSTED_METAL ->
                new Finish(it, 120, Metals::rusted)
                        .albedo(0.125, 0.066, 0.038)
                        .relief(2, 0.7)
                        .patches()
                        .weathers(0.45, 0.6, 1);
            case CORRUGATED ->
                new Finish(it, 160, Metals::corrugated)
                        .dyed()
                        .rough(0.42)
                        .relief(20, 0.12)
                        .weathers(0.5, 0.8, 0.8)
                        .over(Material.RUSTED_METAL, 0.35, 0.05)
                        .undercoat(0.25, 0.125, 0.055, 0.9);
            case CLADDING ->
                new Finish(it, 224, Dockside::cladding)
                        .dyed()
                        .rough(0.5)
                        .relief(30, 0.12)
                        .weathers(0.3, 0.9, 0.9)
                        .over(Material.RUSTED_METAL, 0.6, 0)
                        .undercoat(0.25, 0.125, 0.055, 0.8);
            case PLANKS ->
                new Finish(it, 120, Woods::planks)
                        .albedo(0.245, 0.185, 0.13)
                        .rough(0.66)
                        .relief(7, 0.25)
                        .boards(Woods.BOARDS)
                        .weathers(0.4, 0.9, 0.6);
            case PAINTED_WOOD ->
                new Finish(it, 120, Woods::painted)
                        .dyed()
                        .rough(0.5)
                        .relief(7, 0.15)
                        .boards(Woods.BOARDS)
                        .weathers(0.45, 0.7, 0.7)
                        .over(Material.PLANKS, 0.65, 0.04)
                        .undercoat(0.3, 0.28, 0.24, 0.14);
            case CLOTH ->
                new Finish(it, 60, Fabrics::canvas)
                        .dyed()
                        .rough(0.92)
                        .relief(8, 0.2)
                        .weathers(0.25, 0.8, 0.5)
                        .translucent(0.6);
            case BURLAP ->
                new Finish(it, 50, Fabrics::burlap)
                        .albedo(0.36, 0.275, 0.17)
                        .rough(0.95)
                        .relief(5, 0.3)
                        .weathers(0.5, 0.9, 0.9);
            case RUBBER ->
                new Finish(it, 50, Synthetics::rubber)
                        .albedo(0.032, 0.031, 0.03)
                        .rough(0.72)
                        .relief(1, 0.2)
                        .weathers(0.2, 0.2, 0.5)
                        .rubber();
            case GLASS ->
                new Finish(it, 160, Synthetics::glass)
                        .albedo(0.03, 0.034, 0.036)
                        .rough(0.07)
                        .weathers(0.25, 0.1, 0)
                        .glass();
            case FOLIAGE ->
                new Finish(it, 50, Woods::leaf)
                        .albedo(0.10, 0.145, 0.04)
                        .rough(0.6)
                        .weathers(0.3, 0.3, 1)
                        .translucent(0.3);
            case BARK ->
                new Finish(it, 100, Woods::bark)
                        .albedo(0.19, 0.15, 0.11)
                        .rough(0.92)
                        .relief(26, 0.5)
                        .weathers(0.4, 0.6, 0.7);
            case FURROWED_BARK ->
                new Finish(it, 80, Woods::furrowedBark)
                        .albedo(0.19, 0.165, 0.13)
                        .rough(0.9)
                        .relief(11, 0.6)
                        .weathers(0.2, 0.7, 0.9);
            case GUNMETAL ->
                new Finish(it, 25, Gunsmithing::phosphated)
                        .albedo(0.066, 0.067, 0.071)
                        .rough(0.48)
                        .relief(0.25, 0.04)
                        .metal()
                        .weathers(0.008, 0.4, 0.16);
            case POLYMER ->
                new Finish(it, 20, Gunsmithing::polymer)
                        .dyed()
                        .rough(0.58)
                        .relief(0.25, 0.1)
                        .weathers(0.03, 0.4, 0.3);
            case STIPPLE ->
                new Finish(it, 12, Gunsmithing::stipple)
                        .dyed()
                        .rough(0.72)
                        .relief(1, 0.1)
                        .weathers(0.04, 0.5, 0.3);
            case GUNSTOCK ->
                new Finish(it, 30, Gunsmithing::gunstock)
                        .albedo(0.235, 0.165, 0.105)
                        .rough(0.42)
                        .relief(0.5, 0.08)
                        .weathers(0.02, 0.5, 0.4);
            case LENS ->
                new Finish(it, 20, Gunsmithing::lens)
                        .dyed()
                        .rough(0.07)
                        .relief(0.25, 0)
                        .metal()
                        .weathers(0.01, 0, 0);
            case KNIT ->
                new Finish(it, 12, Gunsmithing::knit)
                        .dyed()
                        .rough(0.88)
                        .relief(1.5, 0.15)
                        .weathers(0.06, 0.7, 0.4);
            case CAMOUFLAGE ->
                new Finish(it, 60, Fabrics::camouflage)
                        .dyed()
                        .rough(0.9)
                        .relief(4, 0.2)
                        .weathers(0.12, 0.7, 0.2);
            case WEBBING ->
                new Finish(it, 25, Fabrics::webbing)
                        .dyed()
                        .rough(0.8)
                        .relief(1, 0.15)
                        .weathers(0.12, 0.7, 0.4);
            case LEATHER ->
                new Finish(it, 25, Fabrics::leather)
                        .dyed()
                        .rough(0.6)
                        .relief(1, 0.1)
                        .weathers(0.08, 0.6, 0.4);
            case PLAIN ->
                new Finish(it, 50, Synthetics::plain)
                        .dyed()
                        .rough(0.5)
                        .relief(1, 0.1)
                        .weathers(0.12, 0.5, 0.4);
            case WATER ->
                new Finish(it, 250, Grounds::water)
                        .albedo(0.025, 0.07, 0.065)
                        .rough(0.14)
                        .relief(6, 0)
                        .weathers(0, 0, 0)
                        .water();
            case GLOW ->
                new Finish(it, 100, sheet -> {}).albedo(0.02, 0.02, 0.02).glows();
            case LAMP ->
                new Finish(it, 160, Synthetics::glass)
                        .albedo(0.05, 0.052, 0.05)
                        .rough(0.1)
                        .weathers(0.25, 0.1, 0)
                        .lamp();
        };
    }
}
