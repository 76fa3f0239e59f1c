package sirocco.render.material;

import java.util.Arrays;
import java.util.List;
import sirocco.core.mesh.Material;

/** The size, mean colour and weathering of every material. */
final class Finishes {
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
                new Finish(it, 2.4f)
                        .dyed()
                        .relief(4)
                        .patches()
                        .weathers(0.6, 1, 1)
                        .over(Material.BRICK, 0.16, 0)
                        .undercoat(0.40, 0.32, 0.23, 0.09);
            case BRICK ->
                new Finish(it, 1.92f)
                        .albedo(0.35, 0.215, 0.135)
                        .relief(14)
                        .courses(24, 8)
                        .weathers(0.7, 0.9, 0.9);
            case STONE ->
                new Finish(it, 2.4f)
                        .albedo(0.46, 0.375, 0.27)
                        .relief(18)
                        .courses(8, 64)
                        .weathers(0.5, 0.9, 0.8)
                        .paving();
            case CONCRETE ->
                new Finish(it, 2.4f)
                        .albedo(0.37, 0.35, 0.31)
                        .relief(5)
                        .patches()
                        .weathers(0.55, 1, 0.9)
                        .paving();
            case COBBLES ->
                new Finish(it, 2.4f)
                        .albedo(0.28, 0.235, 0.18)
                        .relief(28)
                        .courses(16, 64)
                        .weathers(0.3, 0.9, 0.9)
                        .paving();
            case ASPHALT ->
                new Finish(it, 2.4f)
                        .albedo(0.125, 0.117, 0.107)
                        .relief(7)
                        .patches()
                        .weathers(0.22, 0.8, 1)
                        .paving();
            case SAND ->
                new Finish(it, 2.4f)
                        .albedo(0.50, 0.375, 0.235)
                        .relief(18)
                        .patches()
                        .weathers(0, 1, 0.6)
                        .paving();
            case DIRT ->
                new Finish(it, 2.4f)
                        .albedo(0.31, 0.225, 0.145)
                        .relief(18)
                        .patches()
                        .weathers(0.3, 1, 0.9)
                        .paving();
            case TILE ->
                new Finish(it, 1.6f)
                        .albedo(0.33, 0.34, 0.30)
                        .relief(3)
                        .courses(8, 8)
                        .weathers(0.15, 0.5, 0.3)
                        .paving();
            case BARE_METAL ->
                new Finish(it, 0.8f).albedo(0.50, 0.50, 0.50).metal().weathers(0.3, 0.5, 0.4);
            case PAINTED_METAL ->
                new Finish(it, 1.2f)
                        .dyed()
                        .weathers(0.5, 0.7, 0.7)
                        .over(Material.RUSTED_METAL, 0.45, 0.02)
                        .undercoat(0.26, 0.15, 0.08, 0.05);
            case RUSTED_METAL ->
                new Finish(it, 1.2f)
                        .albedo(0.155, 0.07, 0.037)
                        .relief(2)
                        .patches()
                        .weathers(0.45, 0.6, 1);
            case CORRUGATED ->
                new Finish(it, 1.6f)
                        .dyed()
                        .relief(18)
                        .boards(2, 1)
                        .weathers(0.5, 0.8, 0.8)
                        .over(Material.RUSTED_METAL, 0.35, 0.1)
                        .undercoat(0.26, 0.15, 0.08, 0.07);
            case PLANKS ->
                new Finish(it, 1.2f)
                        .albedo(0.235, 0.16, 0.10)
                        .relief(6)
                        .boards(8, 64)
                        .weathers(0.4, 0.9, 0.6);
            case PAINTED_WOOD ->
                new Finish(it, 1.2f)
                        .dyed()
                        .relief(6)
                        .boards(8, 64)
                        .weathers(0.45, 0.7, 0.7)
                        .over(Material.PLANKS, 0.6, 0.05)
                        .undercoat(0.42, 0.39, 0.33, 0.03);
            case CLOTH ->
                new Finish(it, 0.6f).dyed().relief(3).weathers(0.25, 0.8, 0.5).translucent(0.45);
            case BURLAP ->
                new Finish(it, 0.5f).albedo(0.37, 0.28, 0.17).relief(4).weathers(0.5, 0.9, 0.9);
            case RUBBER -> new Finish(it, 0.5f).albedo(0.032, 0.031, 0.03).weathers(0.3, 0.2, 0.5);
            case GLASS -> new Finish(it, 1.6f).albedo(0.03, 0.034, 0.036).weathers(0.25, 0.1, 0);
            case FOLIAGE ->
                new Finish(it, 0.5f)
                        .albedo(0.10, 0.15, 0.04)
                        .weathers(0.12, 0.3, 1)
                        .translucent(0.5);
            case BARK ->
                new Finish(it, 1f).albedo(0.20, 0.145, 0.095).relief(25).weathers(0.4, 0.6, 0.7);
            case GUNMETAL ->
                new Finish(it, 0.25f)
                        .albedo(0.075, 0.076, 0.08)
                        .metal()
                        .weathers(0.02, 0.4, 0.3)
                        .over(Material.BARE_METAL, 0.85, 0)
                        .undercoat(0.16, 0.16, 0.165, 0.25);
            case POLYMER ->
                new Finish(it, 0.2f)
                        .dyed()
                        .weathers(0.03, 0.4, 0.3)
                        .over(Material.POLYMER, 0.85, 0)
                        .undercoat(0.13, 0.125, 0.11, 0.1);
            case CAMOUFLAGE -> new Finish(it, 0.6f).dyed().relief(2).weathers(0.12, 0.7, 0.2);
            case WEBBING -> new Finish(it, 0.25f).dyed().weathers(0.12, 0.7, 0.4);
            case LEATHER -> new Finish(it, 0.25f).dyed().weathers(0.08, 0.6, 0.4);
            case PLAIN -> new Finish(it, 0.5f).dyed().weathers(0.12, 0.5, 0.4);
            case GLOW -> new Finish(it, 1f).albedo(0.02, 0.02, 0.02).glows();
            case LAMP ->
                new Finish(it, 1.6f)
                        .albedo(0.05, 0.052, 0.05)
                        .weathers(0.25, 0.1, 0)
                        .lamp();
        };
    }
}
