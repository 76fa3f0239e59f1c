package sirocco.render.daylight;

import static sirocco.core.field.Unit.PERCENT;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.level.Surface;

/** How a theme's air and land differ from the desert's, whatever the weather. */
@Noun("a climate")
public record Climate(
        @Doc("Its haze beside the desert's") @Range(max = 1000, unit = PERCENT)
        int haze,

        @Doc("How much of the desert's colour the low sky loses by day") @Range(max = 100, unit = PERCENT)
        int mist,

        @Doc("How high that reaches, as a sine") @Range(min = 1, max = 300, unit = PERCENT)
        int mistHeight,

        @Doc("What it takes in its place") AirNumbers.Hue mistHue,

        @Doc("How much of its blue the sky's light loses, which is the colour of shade")
        @Range(max = 100, unit = PERCENT)
        int greyShade,

        @Doc("What the ground beyond the level reflects light as")
        Surface land) {}
