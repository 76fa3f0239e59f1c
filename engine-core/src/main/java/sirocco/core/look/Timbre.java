package sirocco.core.look;

import static sirocco.core.field.Unit.MILLISECONDS;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** What makes one gun sound unlike another. */
@Noun("a timbre")
public record Timbre(
        @Doc("The level of the whole shot, in decibels") @Range(min = -20, max = 2)
        int level,

        @Doc("The level of the sharp front against the body, in decibels") @Range(min = -30, max = 10)
        int crack,

        @Doc("The hertz at which the body is strongest") @Range(min = 80, max = 2000)
        int barrel,

        @Doc("The hertz of a second, harder resonance") @Range(min = 300, max = 6000)
        int bark,

        @Doc("The decay of the body") @Range(min = 8, max = 120, unit = MILLISECONDS)
        int decay,

        @Doc("The hertz on which the low blow settles") @Range(min = 30, max = 200)
        int thump,

        @Doc("The hertz at which the action rings in a shot") @Range(min = 500, max = 4000)
        int action,

        @Doc("The time after which the bolt is closed again; 0 if nothing cycles")
        @Range(max = 300, unit = MILLISECONDS)
        int cycle,

        @Doc("The decay of the echo") @Range(min = 60, max = 500, unit = MILLISECONDS)
        int roll,

        @Doc("The hertz at which its parts ring in a reload; heavier ones ring lower") @Range(min = 500, max = 3500)
        int parts) {}
