package sirocco.audio.speech;

import static sirocco.core.field.Unit.PERCENT;

import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** What makes one voice unlike another. */
@Noun("a speaker")
public record Speaker(
        @Doc("The word for it in the names of sounds") @Chars(max = 16)
        String name,

        @Doc("Its pitch at rest, in hertz") @Range(min = 60, max = 300)
        int pitch,

        @Doc("Its formants against a man's of middle size") @Range(min = 80, max = 125, unit = PERCENT)
        int formants,

        @Doc("How fast it speaks") @Range(min = 70, max = 140, unit = PERCENT)
        int pace,

        @Doc("How unevenly its folds beat") @Range(max = 100, unit = PERCENT)
        int rasp) {}
