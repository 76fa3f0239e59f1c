package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.stream.IntStream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** A right boot, about its ankle: laced, with a padded collar, a toe cap and a lugged sole. */
final class Boot {
    private static final float SOLE = -Bone.ANKLE_HEIGHT;
    private static final float WELT = SOLE + 26;
    private static final int LACE_HOLES = 8;

    private final DistanceFunction last = limb(at(0, 104, 8), 52, at(0, 10, 10), 46)
            .blend(egg(at(0, -40, 28), 43, 54, 50), 16)
            .blend(limb(at(0, 2, -14), 42, at(-3, -48, -104), 38), 22)
            .blend(egg(at(-4, -54, -136), 51, 33, 72), 16);

    private final SoftShape upper = new SoftShape(
            last.raised(new Folds(4).bunch(0, 66, 7, 5, 3.2f, 10)).within(behind(at(0, WELT - 8, 0), at(0, -1, 0)), 3),
            at(-65, SOLE, -220),
            at(65, 165, 88),
            6,
            20,
            56,
            190,
            800);

    /** The sole follows the upper's outline, turns up at the toe, and is cut away under the arch. */
    private final SoftShape sole = new SoftShape(
            ((DistanceFunction) (x, y, z) ->
                            last.at(x, -54, z) - 4 + 2 * Ease.sin(z / 4.2f) * Ease.ramp(WELT - 8, SOLE + 6, y))
                    .within((x, y, z) -> y - WELT - 8 * Ease.smooth(-40, 30, z) - 6 * Ease.smooth(-170, -215, z), 3)
                    .within((x, y, z) -> SOLE + 9 * Ease.smooth(-185, -215, z) + 9 * Ease.hump(-80, -16, -4, z) - y, 3),
            at(-65, SOLE - 6, -220),
            at(65, WELT + 16, 88),
            5,
            0,
            24,
            70,
            420);

    private final StrapRoute tongue =
            new StrapRoute(last, 16, at(-3, -14, -116), at(0, 24, -62), at(0, 60, -46), at(0, 110, -48));
    private final StrapRoute laces = new StrapRoute(
            last.grown(3),
            14,
            IntStream.rangeClosed(0, 2 * LACE_HOLES)
                    .mapToObj(i -> {
                        float up = 1 - Math.abs(i - LACE_HOLES) / (float) LACE_HOLES;
                        float side = (i % 2 == 0 ? 17 : -17) * (i > LACE_HOLES ? -1 : 1);
                        return at(side, -16 + 116 * up * (0.5f + 0.5f * up), -46 - 66 * (1 - up) * (1 - up));
                    })
                    .toArray(Vector3fc[]::new));
    private final StrapRoute toeCap =
            new StrapRoute(last, 12, at(-54, -58, -148), at(-34, -30, -152), at(26, -30, -152), at(46, -58, -148));
    private final StrapRoute counter = new StrapRoute(
            last, 14, at(-46, -56, -14), at(-44, -6, 26), at(0, 6, 64), at(44, -6, 26), at(46, -56, -14));

    void draw(OutfitMesh dressing) {
        SculptPaint leather = dressing.uniform().boots();
        dressing.form(upper, leather);
        if (dressing.shows(SculptDetail.COARSE)) {
            dressing.form(sole, leather.as(Material.POLYMER).times(0.45));
        }
        dressing.patch(
                SculptDetail.FINE,
                upper,
                leather.as(Material.WEBBING).times(1.3),
                1,
                window(at(-70, 14, -22), at(70, 130, 40)));
        dressing.strap(SculptDetail.MEDIUM, leather.times(0.5), 30, 2.5f, tongue);
        dressing.cord(leather.as(Material.WEBBING).times(1.4), 2.2f, laces);
        dressing.cord(leather.times(0.5), 1.5f, toeCap);
        dressing.cord(leather.times(0.5), 1.5f, counter);
    }
}
