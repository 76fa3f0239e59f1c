package sirocco.core.look;

import static sirocco.core.field.Unit.ANGLE;

import sirocco.core.field.Default;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;

/** A roll clockwise about the bore, then a pitch upward, then a yaw to the right. */
@Tuple
public record GunTurn(
        @Range(min = -360, max = 360, unit = ANGLE) int roll,

        @Range(min = -360, max = 360, unit = ANGLE) @Default("0")
        int pitch,

        @Range(min = -360, max = 360, unit = ANGLE) @Default("0")
        int yaw) {}
