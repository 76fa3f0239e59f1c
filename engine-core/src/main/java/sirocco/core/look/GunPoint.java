package sirocco.core.look;

import static sirocco.core.field.Unit.MILLIMETRES;

import sirocco.core.field.Range;
import sirocco.core.field.Tuple;

/** A place on a gun: to the right of the bore, up from it, and ahead of the trigger. */
@Tuple
public record GunPoint(
        @Range(min = -GunLook.REACH, max = GunLook.REACH, unit = MILLIMETRES)
        int right,

        @Range(min = -GunLook.REACH, max = GunLook.REACH, unit = MILLIMETRES)
        int up,

        @Range(min = -GunLook.REACH, max = GunLook.REACH, unit = MILLIMETRES)
        int ahead) {}
