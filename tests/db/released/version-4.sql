PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE entries (
            game TEXT NOT NULL REFERENCES games,
            revision INTEGER NOT NULL,
            id TEXT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (game, revision),
            UNIQUE (game, id)
        ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('0000000000aa',1,'file-1','{"kind":"play","number":1,"player":"Ann","steps":"keep 666666; bank","afresh":false}');
INSERT INTO "entries" VALUES('0000000000bb',1,'file-1','{"kind":"play","number":1,"player":"Ann","steps":"keep 666666; bank","afresh":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',1,'file-1','{"kind":"play","number":1,"player":"Ann","steps":"roll 111523; keep 1115","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',2,'file-2','{"kind":"play","number":1,"player":"Ann","steps":"roll 15; keep 15; bank","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',3,'file-3','{"kind":"play","number":2,"player":"Bo","steps":"piggyback","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',4,'file-4','{"kind":"play","number":2,"player":"Bo","steps":"keep 1; bank","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',5,'file-5','{"kind":"play","number":3,"player":"Cy","steps":"joins","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',6,'file-6','{"kind":"play","number":4,"player":"Ann","steps":"300","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',7,'file-7','{"kind":"play","number":5,"player":"Bo","steps":"farkle","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',8,'file-8','{"kind":"play","number":6,"player":"Cy","steps":"pass","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',9,'file-9','{"kind":"play","number":7,"player":"Bo","steps":"adjust -50 \"said \"\"oops\"\"\"","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',10,'file-10','{"kind":"play","number":8,"player":"Cy","steps":"leaves","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',11,'entry0','{"kind":"rename","old":"Ann","new":"Zoë"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',12,'entry1','{"kind":"play","number":9,"player":"Zoë","steps":"keep 5","chained":true}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',13,'entry2','{"kind":"undo"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',14,'entry3','{"kind":"correct","number":4,"steps":"350","was":"300","at":"2026-12-25T20:15+00:00"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',15,'entry4','{"kind":"rules","rules":"boxed, dice=6, target=5000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=500, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=anyone, carry_on_farkle=no","at":"2026-12-25T20:15+00:00"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',16,'entry5','{"kind":"play","number":9,"player":"","steps":"end","chained":false}');
INSERT INTO "entries" VALUES('aeeae5c61379',1,'1173a2e72e0ceacf','{"kind":"play","number":1,"player":"Di","steps":"500","afresh":false}');
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            score_key TEXT NOT NULL UNIQUE,
            watch_key TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            coach INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0
        , rematch_of TEXT, night TEXT, place INTEGER NOT NULL DEFAULT 0, closed_at INTEGER);
INSERT INTO "games" VALUES('a8e9da41e0ad',1,'ssssssssssssssssssssss','wwwwwwwwwwwwwwwwwwwwww','{"rules":"boxed, dice=6, target=10000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=500, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=anyone, carry_on_farkle=no","names":["Ann","Bo"],"date":"2026-12-25"}',16,'{"date":"2026-12-25","totals":{"Zoë":850,"Bo":550,"Cy":0},"winners":["Zoë"],"tallies":{"Zoë":[2,850,500,0],"Bo":[2,600,600,1]}}',0,0,NULL,NULL,0,1798221210);
INSERT INTO "games" VALUES('aeeae5c61379',2,'j--e7rzcTEQSdugfP7_NlA','cQ7rReakW_4nVhb9lwJkyw','{"rules":"traditional, dice=6, target=10000, finish=last_turn, rounds=0, ties=first, three_ones=1000, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=2500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=0, two_triplets=0, full_house=0, no_score_bonus=0, add_to_triple=no, keep_all=no, opening=0, minimum_bank=0, farkle_penalty=0, farkles_in_a_row=3, penalty_takes=points, knock_back=no, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, roll_after_five=no, piggyback=no, carry_on_farkle=no","names":["Di","Bo"],"date":"2026-12-25"}',1,'{"date":"2026-12-25","totals":{"Di":500,"Bo":0},"winners":null,"tallies":{"Di":[1,500,500,0]}}',0,0,NULL,'f3bf5ef871bfaa3597bd',1,NULL);
INSERT INTO "games" VALUES('5a8af11d4dc8',2,'Y1O5AfXcK5GkjJxclq6-TQ','atVcgspzcXiVoOzJWrZ7QQ','{"rules":"traditional, dice=6, target=10000, finish=last_turn, rounds=0, ties=first, three_ones=1000, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=2500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=0, two_triplets=0, full_house=0, no_score_bonus=0, add_to_triple=no, keep_all=no, opening=0, minimum_bank=0, farkle_penalty=0, farkles_in_a_row=3, penalty_takes=points, knock_back=no, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, roll_after_five=no, piggyback=no, carry_on_farkle=no","names":["Cy","Ann"],"date":"2026-12-25"}',0,'{"date":"2026-12-25","totals":{"Cy":0,"Ann":0},"winners":null,"tallies":{}}',0,0,NULL,'f3bf5ef871bfaa3597bd',2,NULL);
INSERT INTO "games" VALUES('0000000000aa',3,'q0TNW8rl5JzyFPUCPAb5eQ','z5ntiWqbrbMc2z-RyuQr4Q','{"rules":"ten-thousand, dice=6, target=10000, finish=at_once, rounds=0, ties=first, three_ones=1000, extra_dice=none, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=0, four_and_pair=0, two_triplets=0, full_house=0, no_score_bonus=0, add_to_triple=no, split_own_values=no, keep_all=no, opening=0, minimum_bank=0, farkle_penalty=0, farkles_in_a_row=3, penalty_takes=points, knock_back=no, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, roll_after_five=no, piggyback=no, carry_on_farkle=no, 666666=900","names":["Ann","Bo"],"date":"2026-12-25"}',1,'{"date":"2026-12-25","totals":{"Ann":900,"Bo":0},"winners":null,"tallies":{"Ann":[1,900,900,0]}}',0,0,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('0000000000bb',3,'1UHtoKXnR_7CiFxAAJ1q4Q','nPPHxtn8vPKQw6J4WqBJ0g','{"rules":"ten-thousand, dice=6, target=10000, finish=at_once, rounds=0, ties=first, three_ones=1000, extra_dice=none, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=0, four_and_pair=0, two_triplets=0, full_house=0, no_score_bonus=0, add_to_triple=no, split_own_values=yes, keep_all=no, opening=0, minimum_bank=0, farkle_penalty=0, farkles_in_a_row=3, penalty_takes=points, knock_back=no, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, roll_after_five=no, piggyback=no, carry_on_farkle=no, 666666=900","names":["Ann","Bo"],"date":"2026-12-25"}',1,'{"date":"2026-12-25","totals":{"Ann":1200,"Bo":0},"winners":null,"tallies":{"Ann":[1,1200,1200,0]}}',0,0,NULL,NULL,0,NULL);
CREATE TABLE merged_players (
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            spelling TEXT NOT NULL,
            name TEXT NOT NULL
        );
CREATE TABLE night_tables (
            night TEXT NOT NULL REFERENCES nights,
            place INTEGER NOT NULL,
            key TEXT NOT NULL UNIQUE,
            PRIMARY KEY (night, place)
        );
INSERT INTO "night_tables" VALUES('f3bf5ef871bfaa3597bd',1,'1tq3bEp-ec495YYwcdk2cQ');
INSERT INTO "night_tables" VALUES('f3bf5ef871bfaa3597bd',2,'HHn-nyyHHJab6p-czny95Q');
CREATE TABLE nights (
            id TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            watch_key TEXT NOT NULL UNIQUE,
            title TEXT NOT NULL,
            plan TEXT NOT NULL,
            draws INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0
        , ended INTEGER NOT NULL DEFAULT 0);
INSERT INTO "nights" VALUES('f3bf5ef871bfaa3597bd',2,'tmvh5cYmOHnsZk1xhNQ1IQ','Club night','{"rules": "traditional, dice=6, target=10000, finish=last_turn, rounds=0, ties=first, three_ones=1000, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=2500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=0, two_triplets=0, full_house=0, no_score_bonus=0, add_to_triple=no, keep_all=no, opening=0, minimum_bank=0, farkle_penalty=0, farkles_in_a_row=3, penalty_takes=points, knock_back=no, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, roll_after_five=no, piggyback=no, carry_on_farkle=no", "date": "2026-12-25", "people": ["Ann", "Bo", "Cy", "Di"], "per_table": 2, "by_wins": false, "away": []}',0,0,0);
CREATE TABLE reviews (
            game TEXT PRIMARY KEY REFERENCES games,
            revision INTEGER NOT NULL,
            given_away TEXT NOT NULL
        );
CREATE TABLE revoked_keys (key TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE rulesets (
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            name TEXT NOT NULL,
            rules TEXT NOT NULL,
            PRIMARY KEY (scorebook, name)
        );
INSERT INTO "rulesets" VALUES(1,'Gran’s rules','boxed, dice=6, target=10000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=1000, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=no, carry_on_farkle=no');
CREATE TABLE scorebook_keys (
            key TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks
        );
INSERT INTO "scorebook_keys" VALUES('kkkkkkkkkkkkkkkkkkkkkk',1);
INSERT INTO "scorebook_keys" VALUES('lH_OXLRsKlu7nFUt6R9Hwg',2);
CREATE TABLE scorebooks (id INTEGER PRIMARY KEY, last_rules TEXT);
INSERT INTO "scorebooks" VALUES(1,'boxed');
INSERT INTO "scorebooks" VALUES(2,NULL);
INSERT INTO "scorebooks" VALUES(3,NULL);
CREATE TABLE seatings (
            game TEXT PRIMARY KEY REFERENCES games,
            number INTEGER NOT NULL,
            seats TEXT NOT NULL,
            handed_in TEXT,
            bell_at INTEGER NOT NULL DEFAULT 0,
            replaced INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "seatings" VALUES('aeeae5c61379',1,'{"Di": "Di", "Bo": "Bo"}','{"date": "2026-12-25", "totals": {"Di": 1000, "Bo": 50}, "winners": ["Di"], "tallies": {}}',0,0);
INSERT INTO "seatings" VALUES('5a8af11d4dc8',1,'{"Cy": "Cy", "Ann": "Ann"}','{"date": "2026-12-25", "totals": {"Cy": 300, "Ann": 2000}, "winners": ["Ann"], "tallies": {}}',0,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('secret','not-a-secret');
CREATE INDEX games_by_scorebook ON games (scorebook);
CREATE INDEX games_by_rematch ON games (rematch_of);
CREATE INDEX games_by_night ON games (night, place);
CREATE INDEX nights_by_scorebook ON nights (scorebook);
CREATE INDEX merged_players_by_scorebook ON merged_players (scorebook);
COMMIT;
