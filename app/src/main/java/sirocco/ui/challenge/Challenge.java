package sirocco.ui.challenge;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;
import sirocco.core.look.Camouflage;
import sirocco.core.look.CamouflageChoices;
import sirocco.ui.career.Career;
import sirocco.ui.career.Service;

/** Something to reach, for which a camouflage is given. */
@Noun("a challenge")
public record Challenge(
        @Doc("The id of the camouflage that it earns") @Range(min = 1, max = Camouflage.MAX_ID)
        int camouflage,

        @Doc("What to do") @Chars(max = 48) String text,
        @Doc("What is counted") Measure measure,

        @Doc("How many are needed") @Range(min = 1, max = 1_000_000)
        int count) {
    public static final List<Challenge> ALL = RecordFile.of(Catalogue.class, "list of challenges", 1)
            .resource(Challenge.class, "challenges.json")
            .orThrow()
            .challenges();

    /** The first two are counted for each gun, and earn the camouflage for that gun alone. */
    public enum Measure {
        GUN_KILLS,
        GUN_HEADSHOTS,
        WINS,
        MAPS_WON,
        MEDALS,
        TOUR_STARS,
        DAILY_TOWNS,
        COURSE
    }

    /** The file. */
    record Catalogue(
            @Doc("In the order in which they are listed") @Items(max = Camouflage.MAX_ID)
            List<Challenge> challenges) {}

    /** The camouflages that the player has chosen, as far as they are earned. */
    public static CamouflageChoices worn(Career career, Content content) {
        Map<Integer, Camouflage> worn = new TreeMap<>();
        for (Weapon weapon : content.weapons()) {
            int chosen = career.camouflages().getOrDefault(String.valueOf(weapon.id()), Camouflage.NONE);
            ALL.stream()
                    .filter(challenge -> challenge.camouflage == chosen && challenge.isMet(career, weapon.id()))
                    .forEach(challenge -> worn.put(weapon.id(), challenge.reward()));
        }
        return new CamouflageChoices(worn);
    }

    public Camouflage reward() {
        return Objects.requireNonNull(Camouflage.withId(camouflage));
    }

    public boolean isPerGun() {
        return measure == Measure.GUN_KILLS || measure == Measure.GUN_HEADSHOTS;
    }

    public boolean isMet(Career career, int weapon) {
        return reached(career, weapon) == count;
    }

    /** How far the player has got with a weapon, up to the count. */
    public int reached(Career career, int weapon) {
        Service service = career.service();
        long reached = switch (measure) {
            case GUN_KILLS -> service.gun(weapon).kills();
            case GUN_HEADSHOTS -> service.gun(weapon).headshots();
            case WINS -> service.totals().wins();
            case MAPS_WON ->
                service.maps().values().stream().filter(map -> map.wins() > 0).count();
            case MEDALS ->
                service.medals().values().stream().mapToLong(Long::longValue).sum();
            case TOUR_STARS ->
                career.tour().values().stream().mapToInt(Integer::intValue).sum();
            case DAILY_TOWNS -> career.daily().size();
            case COURSE -> career.courseTime().isPresent() ? 1 : 0;
        };
        return (int) Math.min(count, reached);
    }
}
