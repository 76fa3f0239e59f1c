package sirocco.core.look;

import static sirocco.core.field.Unit.MILLIMETRES;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** The places on a gun that attachments, effects and the shoulder need. */
@Noun("a look's sockets")
public record Sockets(
        @Doc("How far ahead of the trigger the gun ends") @Range(max = GunLook.REACH, unit = MILLIMETRES)
        int muzzle,

        @Doc("How far ahead of the trigger a suppressor or a compensator begins")
        @Range(max = GunLook.REACH, unit = MILLIMETRES)
        int thread,

        @Doc("How far behind the trigger the shoulder is. Up to 150, the gun is held like a pistol")
        @Range(max = 600, unit = MILLIMETRES)
        int butt,

        @Doc("Where cases come out") GunPoint port,

        @Doc("The top of the rail, under the middle of an optic's mount")
        GunPoint rail,

        @Doc("Where a foregrip hangs from") GunPoint under,

        @Doc("The height of the line through the iron sights") @Range(max = 300, unit = MILLIMETRES)
        int irons,

        @Doc("How far behind the trigger the eye is when it aims along the irons")
        @Range(min = 50, max = 800, unit = MILLIMETRES)
        int eye,

        @Doc("The sight that it has when none is fitted") Optic optic) {}
