package sirocco.world.generator.recipe;

import sirocco.core.level.Theme;
import sirocco.core.level.TownSize;
import sirocco.core.level.WeatherKind;
import sirocco.world.plan.Plan;

/** What is settled about a town before any of it is drawn. Redrawing keeps it, so that hard layouts do not become rare. */
public record Recipe(
        Theme theme, TownStyle style, TownSize size, Sketch sketch, Plan.Symmetry symmetry, WeatherKind weather) {
    public static Recipe draw(Theme theme, TownSize size, Dice dice) {
        TownStyle style = TownStyle.of(theme);
        Sketch sketch = dice.pick(Sketchbook.BUILT_IN.suitedTo(style, size), Sketch::weight);
        return new Recipe(theme, style, size, sketch, dice.pick(sketch.symmetries()), dice.pick(style.weathers()));
    }

    public Sketchbook.Measures measures() {
        return Sketchbook.BUILT_IN.measures(size);
    }

    /** How many times a thing must be drawn for each half to have so many. */
    public int forEachHalf(int count) {
        return symmetry == Plan.Symmetry.NONE ? 2 * count : count;
    }
}
