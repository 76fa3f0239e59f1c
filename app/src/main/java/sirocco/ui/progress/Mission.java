package sirocco.ui.progress;

import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.ui.course.Course;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.tour.TourStop;

/** A solo match that the game sets, and whose outcome the career keeps. */
public sealed interface Mission {
    MatchOptions match();

    String title();

    /** A countdown opens it, and no vote follows it. */
    default RoomRules room() {
        return RoomRules.PLAIN.withOpening(RoomRules.Opening.COUNTDOWN);
    }

    record OnTour(TourStop stop) implements Mission {
        @Override
        public MatchOptions match() {
            return stop.match();
        }

        @Override
        public String title() {
            return "Tour";
        }
    }

    record Daily(DailyTown town) implements Mission {
        @Override
        public MatchOptions match() {
            return town.match();
        }

        @Override
        public String title() {
            return "Daily town";
        }
    }

    record Training() implements Mission {
        @Override
        public MatchOptions match() {
            return Course.BUILT_IN.match();
        }

        @Override
        public String title() {
            return "Training";
        }

        /** Its clock waits for the player's first step instead. */
        @Override
        public RoomRules room() {
            return RoomRules.PLAIN;
        }
    }
}
