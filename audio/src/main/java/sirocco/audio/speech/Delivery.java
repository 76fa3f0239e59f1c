package sirocco.audio.speech;

import static sirocco.core.field.Unit.PERCENT;

import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** How something is said. Pitches are against the speaker's at rest. */
@Noun("a delivery")
public record Delivery(
        @Doc("The pitch at the start") @Range(min = 50, max = 300, unit = PERCENT)
        int start,

        @Doc("The pitch at the end") @Range(min = 50, max = 300, unit = PERCENT)
        int end,

        @Doc("What a stress adds to the pitch") @Range(max = 100, unit = PERCENT)
        int accent,

        @Doc("How fast it is") @Range(min = 10, max = 200, unit = PERCENT)
        int pace,

        @Doc("How hard the voice is pressed, which brightens it") @Range(max = 100, unit = PERCENT)
        int effort,

        @Doc("What it adds to the speaker's rasp") @Range(max = 100, unit = PERCENT) @Default("0")
        int rasp,

        @Doc("How far the voice has given way to breath by the end") @Range(max = 100, unit = PERCENT) @Default("0")
        int fade) {}
