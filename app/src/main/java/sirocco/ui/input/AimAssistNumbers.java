package sirocco.ui.input;

import sirocco.core.field.Doc;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;

/** How aim assist acts at its full strength, from {@code aim-assist.json}. */
record AimAssistNumbers(
        @Doc("How far beside an enemy's chest it begins") @Range(min = 1, max = 500, unit = Unit.CENTIMETRES)
        int radius,

        @Doc("The distance beyond which it gives no help") @Range(min = 100, max = 20_000, unit = Unit.CENTIMETRES)
        int range,

        @Doc("The share of the stick's speed that is lost right on the enemy") @Range(max = 95, unit = Unit.PERCENT)
        int slowing,

        @Doc("The share of the enemy's movement across the view that the aim follows")
        @Range(max = 95, unit = Unit.PERCENT)
        int following) {
    static final AimAssistNumbers BUILT_IN = RecordFile.of(AimAssistNumbers.class, "aim assist", 1)
            .resource(AimAssistNumbers.class, "aim-assist.json")
            .orThrow();
}
