package sirocco.world.generator.recipe;

import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;

/** A length that is drawn between two limits. */
@Tuple
@Noun("a spread, [least, most]")
public record Spread(
        @Range(max = 20_000, unit = Unit.CENTIMETRES) int least,
        @Range(max = 20_000, unit = Unit.CENTIMETRES) int most) {
    public int draw(Dice dice) {
        return dice.between(least, most);
    }
}
