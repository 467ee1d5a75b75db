BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE rooms (
	code VARCHAR(16) NOT NULL, 
	seq INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('DALA',3,'{"format":2,"people":[{"id":0,"name":"Marta","token_digests":["5f3adc602308df93e52f39b32a51debd43a943d38b636962efdcd51a4ca3df17"],"code":"881078","requests":["5feceb66ffc8"],"shares_with":null,"lent_to":null,"program":false},{"id":1,"name":"Robo","token_digests":["136d98674d136149042ac7d62c569e2a19e2b142d56b2e542f438d1c6b50d6af"],"code":"514840","requests":[],"shares_with":null,"lent_to":null,"program":true}],"arrivals":2,"screens":[],"setup":{"game":"hearts","options":{"hearts":{}},"chairs":[{"id":0,"level":null},{"id":1,"level":null},{"id":-1,"level":"easy"},{"id":-2,"level":"hard"}],"pace":"normal","turn_seconds":0,"hints":true,"locked":false},"evening":{"matches":0,"wins":{},"ended_at":0},"sitting":{"players":[{"name":"Marta","tint":0,"person":0,"level":null,"bot_seed":169808250889744,"moved_at":3,"seated_at":0,"dismissed":0,"closed":false},{"name":"Robo","tint":1,"person":1,"level":null,"bot_seed":164536644747816,"moved_at":0,"seated_at":0,"dismissed":0,"closed":false},{"name":"Canela","tint":-1,"person":null,"level":"easy","bot_seed":185609680203450,"moved_at":0,"seated_at":0,"dismissed":0,"closed":false},{"name":"Trufa","tint":-2,"person":null,"level":"hard","bot_seed":270531059803912,"moved_at":0,"seated_at":0,"dismissed":0,"closed":false}],"began_at":2,"cue_at":2,"company":[0,1],"hurried":0},"match":{"tapete":"match","format":1,"game":"hearts","players":4,"options":{"target_score":100,"jack_of_diamonds":false,"moon_choice":false},"chance":{"key":"c8ced5dceb542bdc96abc513001c896eb8eba34a29478f84faa0d2cac2d8d46e","stream":0,"used":52},"position":{"zones":{"stock":"","hand:0":"Td Ad 6h 8h Jh Ah 2s 3s Js As","hand:1":"3c 5c 9c Jc 7d Qd 3h Th Qh 4s 5s Ts Ks","hand:2":"7c Tc 3d 8d 9d Jd Kd 4h 7h Kh 6s 7s 8s","hand:3":"2c 6c 8c Qc 2d 4d 5d 6d 2h 5h 9h 9s Qs","passed:0":"4c Kc Ac","passed:1":"","passed:2":"","passed:3":"","taken:0":"","taken:1":"","taken:2":"","taken:3":"","trick":""},"variables":{"dealer":1,"waiting":[1,2,3],"totals":[0,0,0,0],"in_round":true,"timers":[],"now":0,"cue":1,"stirred_at":0,"moves_seen":1,"called_off":false,"phase":{"Phase":"passing"},"pass_direction":1,"leader":0,"tricks_played":0,"hearts_broken":false,"last_trick":[],"last_leader":0,"received":[{"cards":""},{"cards":""},{"cards":""},{"cards":""}],"sheet":[]}},"history":[["gathered"],["moved","7c Tc 3d 8d 9d Jd Kd 4h 7h Kh 6s 7s 8s",13,"stock",39,"hand:2",-1,4],["moved","2c 6c 8c Qc 2d 4d 5d 6d 2h 5h 9h 9s Qs",13,"stock",26,"hand:3",-1,8],["moved","4c Kc Ac Td Ad 6h 8h Jh Ah 2s 3s Js As",13,"stock",13,"hand:0",-1,1],["moved","3c 5c 9c Jc 7d Qd 3h Th Qh 4s 5s Ts Ks",13,"stock",0,"hand:1",-1,2],["played",0,"pass 4c Kc Ac","verb"],["moved","4c Kc Ac",3,"hand:0",-1,"passed:0",-1,1]],"memories":[{"hand:0":"901c942200000","hand:1":"6fe36bddfe7fb","hand:2":"6fe36bddfe7fb","hand:3":"6fe36bddfe7fb","passed:0":"1804"},{"hand:0":"b79ebf77bfd75","hand:1":"486140884028a","hand:2":"b79ebf77bfd75","hand:3":"b79ebf77bfd75","passed:0":"b79ebf77bfd75"},{"hand:0":"fc7df6ea7bedf","hand:1":"fc7df6ea7bedf","hand:2":"382091584120","hand:3":"fc7df6ea7bedf","passed:0":"fc7df6ea7bedf"},{"hand:0":"dbffddbfc5bae","hand:1":"dbffddbfc5bae","hand:2":"dbffddbfc5bae","hand:3":"240022403a451","passed:0":"dbffddbfc5bae"},{"hand:0":"fffffffffffff","hand:1":"fffffffffffff","hand:2":"fffffffffffff","hand:3":"fffffffffffff","passed:0":"fffffffffffff"}],"undoable":[],"assisted":false}}',1798229146);
INSERT INTO "rooms" VALUES('NIFO',1,'{"sheet":{"format":1,"game":"spades","options":{},"players":[{"id":0,"name":"Marta"},{"id":1,"name":"Abuela"},{"id":2,"name":"Leo"},{"id":3,"name":"Nico"}],"starters":[0,1,2,3],"rows":[{"kind":"adjustment","id":"_sample-0","player":0,"points":-10,"note":"Renuncio"}],"draft":{"kind":"round","id":"1"},"clock":{"elapsed_ms":0,"running_since":null}},"done":[{"id":"sample-0","does":"adjust","fields":{},"rows_from":0,"rows_until":0,"rows":[]}],"undone":[],"edit_ids":["sample-0"]}',1798229146);
CREATE TABLE solitaires (
	room VARCHAR(16) NOT NULL, 
	began_at INTEGER NOT NULL, 
	person INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	options TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moves INTEGER NOT NULL, 
	milliseconds BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (room, began_at), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
CREATE TABLE steps (
	room VARCHAR(16) NOT NULL, 
	seq INTEGER NOT NULL, 
	events TEXT NOT NULL, positions TEXT, 
	PRIMARY KEY (room, seq), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "steps" VALUES('DALA',1,'[]',NULL);
INSERT INTO "steps" VALUES('DALA',2,'[["gathered"],["moved","7c Tc 3d 8d 9d Jd Kd 4h 7h Kh 6s 7s 8s",13,"stock",39,"hand:2",-1,4],["moved","2c 6c 8c Qc 2d 4d 5d 6d 2h 5h 9h 9s Qs",13,"stock",26,"hand:3",-1,8],["moved","4c Kc Ac Td Ad 6h 8h Jh Ah 2s 3s Js As",13,"stock",13,"hand:0",-1,1],["moved","3c 5c 9c Jc 7d Qd 3h Th Qh 4s 5s Ts Ks",13,"stock",0,"hand:1",-1,2]]','[[1,5,0,{"zones":{"stock":"","hand:0":"4c Kc Ac Td Ad 6h 8h Jh Ah 2s 3s Js As","hand:1":"3c 5c 9c Jc 7d Qd 3h Th Qh 4s 5s Ts Ks","hand:2":"7c Tc 3d 8d 9d Jd Kd 4h 7h Kh 6s 7s 8s","hand:3":"2c 6c 8c Qc 2d 4d 5d 6d 2h 5h 9h 9s Qs","passed:0":"","passed:1":"","passed:2":"","passed:3":"","taken:0":"","taken:1":"","taken:2":"","taken:3":"","trick":""},"variables":{"dealer":1,"waiting":[0,1,2,3],"totals":[0,0,0,0],"in_round":true,"timers":[],"now":0,"cue":1,"stirred_at":0,"moves_seen":0,"called_off":false,"phase":{"Phase":"passing"},"pass_direction":1,"leader":0,"tricks_played":0,"hearts_broken":false,"last_trick":[],"last_leader":0,"received":[{"cards":""},{"cards":""},{"cards":""},{"cards":""}]},"sheet":[0,[]]}]]');
INSERT INTO "steps" VALUES('DALA',3,'[["played",0,"pass 4c Kc Ac","verb"],["moved","4c Kc Ac",3,"hand:0",-1,"passed:0",-1,1]]','[[1,2,0,{"zones":{"hand:0":"Td Ad 6h 8h Jh Ah 2s 3s Js As","passed:0":"4c Kc Ac"},"variables":{"waiting":[1,2,3],"moves_seen":1}}]]');
INSERT INTO "steps" VALUES('NIFO',1,'[{"does":"adjust","id":"sample-0","player":0,"points":-10,"note":"Renuncio","row":null}]',NULL);
CREATE TABLE visits (
	device VARCHAR(64) NOT NULL, 
	room VARCHAR(16) NOT NULL, 
	person INTEGER NOT NULL, 
	PRIMARY KEY (device, room), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "visits" VALUES('4526be561171a39a36ff741cad80a21466756e6ab48c257e3807bb0667f4a3e3','DALA',0);
INSERT INTO "visits" VALUES('3dcaa753dfd089402cd7e61900a3c3aedbd1268f69ecfdc88c1962fea636cadd','NIFO',0);
CREATE INDEX rooms_by_change ON rooms (changed_at);
CREATE INDEX visits_by_room ON visits (room);
COMMIT;
