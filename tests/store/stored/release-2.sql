BEGIN TRANSACTION;
CREATE TABLE bunco_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT bunco_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "bunco_version" VALUES('0004');
CREATE TABLE club_parts (
	club TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (club, kind, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','1','{"id":1,"name":"Anne","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','2','{"id":2,"name":"Bea","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','3','{"id":3,"name":"Cato","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','4','{"id":4,"name":"Dina","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','5','{"id":5,"name":"Eve","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','6','{"id":6,"name":"Finn","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','7','{"id":7,"name":"Gro","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','8','{"id":8,"name":"Hans","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','9','{"id":9,"name":"Ida","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','10','{"id":10,"name":"Jon","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','11','{"id":11,"name":"Kari","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','12','{"id":12,"name":"Liv","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','13','{"id":13,"name":"Sally","role":"substitute","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','people','14','{"id":14,"name":"Tove","role":"substitute","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','3','{"id":3,"starts":"2031-03-13T19:00:00","host":3,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','4','{"id":4,"starts":"2031-04-10T19:00:00","host":4,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','5','{"id":5,"starts":"2031-05-08T19:00:00","host":5,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','6','{"id":6,"starts":"2031-06-12T19:00:00","host":6,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','7','{"id":7,"starts":"2031-07-10T19:00:00","host":7,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','8','{"id":8,"starts":"2031-08-14T19:00:00","host":8,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','9','{"id":9,"starts":"2031-09-11T19:00:00","host":9,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','10','{"id":10,"starts":"2031-10-09T19:00:00","host":10,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','11','{"id":11,"starts":"2031-11-13T19:00:00","host":11,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','12','{"id":12,"starts":"2031-12-11T19:00:00","host":12,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','changes','1','{"id":1,"at":1798276835.485616,"by":null,"what":"away","person":3,"meeting":2}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','2','{"id":2,"starts":"2031-02-13T19:00:00","host":2,"place":"","skipped":false,"coming":[1,2,4,5,6,7,8,9,10,11,12,13],"waiting":[],"away":[3],"confirmed":[13],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','changes','2','{"id":2,"at":1798276835.4957027,"by":null,"what":"coming","person":13,"meeting":2}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','payments','dice','{"id":"dice","amount":-1250,"note":"Nye terninger","at":1798276835.505576}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','changes','3','{"id":3,"at":1798276835.5365665,"by":null,"what":"started","person":null,"meeting":1}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','settings','0','{"name":"Dicey Dames","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"monthly","seats":12,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"table_names":[],"currency":"USD","made":13,"last_host":1,"generations":{}}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":1,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":"MPXKD","players":[1,2,3,4,5,6,7,8,9,10,11,12],"summary":{"version":6,"cards":{"2":{"wins":1,"losses":0,"buncos":1,"winnings":4000},"1":{"wins":1,"losses":0,"buncos":0,"winnings":0},"7":{"wins":1,"losses":0,"buncos":0,"winnings":0},"8":{"wins":1,"losses":0,"buncos":0,"winnings":0},"9":{"wins":1,"losses":0,"buncos":0,"winnings":0},"10":{"wins":1,"losses":0,"buncos":0,"winnings":0},"3":{"wins":0,"losses":1,"buncos":0,"winnings":0},"4":{"wins":0,"losses":1,"buncos":0,"winnings":0},"5":{"wins":0,"losses":1,"buncos":0,"winnings":0},"6":{"wins":0,"losses":1,"buncos":0,"winnings":0},"11":{"wins":0,"losses":1,"buncos":0,"winnings":0},"12":{"wins":0,"losses":1,"buncos":0,"winnings":0}},"left_over":2000},"revision":0}');
INSERT INTO "club_parts" VALUES('JRQVCJFVQLQD','meetings','13','{"id":13,"starts":"2032-01-08T19:00:00","host":1,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('JRQVCJFVQLQD','65bb089223a2bd5b04b46a0feadc310964aae632434dc4c5e64990e09d3a791e',1.79827683545434141151e+09);
CREATE TABLE entries (
	night INTEGER NOT NULL, 
	sequence INTEGER NOT NULL, 
	command_id TEXT NOT NULL, 
	command TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (night, sequence), 
	UNIQUE (night, command_id), 
	FOREIGN KEY(night) REFERENCES nights (id)
);
INSERT INTO "entries" VALUES(1,1,'','open-night','host',1.79827683505652713771e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"everyone-rolls","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"2-2-2","finalists":4},"preset":"standard","stakes":{"prizes":[{"category":"champion","label":"","place":1,"share":{"amount":0,"basis_points":5000,"rest":false},"further":false},{"category":"door","label":"Vin","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},{"category":"door","label":"Lys","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":true},{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":true},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"NOK","buy_in":5000,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Bjørn Ås","ghost":false,"replaces":null,"computer":false}],["groups-set",{"groups":[{"players":[1,2,3],"table":null}]}],["kept-at-table",{"player":7,"table":2}],["round-seated",{"round":1,"seating":[[9,6,5,10],[7,12,11,8],[2,3,4,1]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(1,2,'b2846fe788cf4b2f81335489e5b21d8e','roll','host',1.79827683509682250025e+09,'[["round-started",{"round":1,"at":1798276835.0968225}],["rolled",["b2846fe788cf4b2f81335489e5b21d8e",1,2,0,7,7,null,"turn",7,false,false,false,1798276835.0968225]]]');
INSERT INTO "entries" VALUES(1,3,'4d1057d928ec425da028d821dc340ac0','shout-bunco','host',1798276835.11257,'[["bunco-shouted",{"roll":["4d1057d928ec425da028d821dc340ac0",1,3,1,3,3,[1,1,1],"bunco",21,true,false,false,1798276835.11257]}]]');
INSERT INTO "entries" VALUES(1,4,'b7c5e6c5158b49bbb929450b73b55fa7','give-traveller','host',1.79827683512495684623e+09,'[["traveller-given",{"round":1,"player":12,"rolled":true}]]');
INSERT INTO "entries" VALUES(1,5,'a03aeb39cd8c4dda926edd1f586337d6','set-paid','host',1.79827683513434910772e+09,'[["paid-set",{"players":[2],"paid":true}]]');
INSERT INTO "entries" VALUES(1,6,'642a144adcde4616a67bfe05e9db7885','report-win','host',1.79827683515012574193e+09,'[["bell-rung",{"round":1,"by_timer":false,"by_table":1}],["result-set",{"round":1,"table":1,"winners":[6,10],"scores":null,"buncos":{},"at":1798276835.1501257,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,7,'a09c39db2b6e4ae4a2ca6fd14d02397f','report-win','host',1.79827683516271495819e+09,'[["result-set",{"round":1,"table":2,"winners":[12,8],"scores":null,"buncos":{},"at":1798276835.162715,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,8,'d642a5e7bd0341e7bb3cbc9ec9123ff1','report-win','host',1.79827683517376732827e+09,'[["result-set",{"round":1,"table":3,"winners":[3,1],"scores":null,"buncos":{},"at":1798276835.1737673,"minis":{},"wipeouts":{},"reported":true}],["round-seated",{"round":2,"seating":[[12,8,6,10],[1,11,7,3],[5,4,2,9]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,9,'9e765b62701649ca8de843aee9f31c73','announce','host',1.79827683518478059765e+09,'[["announced",{"text":"Middag","at":1798276835.1847806,"until":1798278635.1847806}]]');
INSERT INTO "entries" VALUES(1,10,'b69b9b669dbc44468e0521bbbcb0c742','end-break','host',1.79827683519101715094e+09,'[["break-ended",{}]]');
INSERT INTO "entries" VALUES(1,11,'05861f8e94154bb7bbfdb495af8af61c','announce','host',1.79827683519941520693e+09,'[["announced",{"text":"Hei","at":1798276835.1994152,"until":null}]]');
INSERT INTO "entries" VALUES(1,12,'7a30bdbd7c374da98500bd1851da198a','end-announcement','host',1.79827683520490479466e+09,'[["announcement-ended",{}]]');
INSERT INTO "entries" VALUES(1,13,'546feb750029483c96658358530bd8e2','hold-draw','host',1.79827683521189808841e+09,'[["draw-held",{"number":1,"raffle":{"label":"Kurv","among":"everyone","first":0,"last":0,"takings":0,"currency":""},"winner":7,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,14,'73c677fca509432395a43e6fcbe0b649','draw-again','host',1798276835.22396,'[["draw-held",{"number":1,"raffle":{"label":"Kurv","among":"everyone","first":0,"last":0,"takings":0,"currency":""},"winner":12,"absent":[7]}]]');
INSERT INTO "entries" VALUES(1,15,'d101d1686e2145719f2e6122657e34ae','hold-draw','host',1.79827683523184657095e+09,'[["draw-held",{"number":2,"raffle":{"label":"","among":"tickets","first":100,"last":199,"takings":81500,"currency":"NOK"},"winner":198,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,16,'c0f4242db38f48918e59af99a55e2a02','hide-draw','host',1.79827683523749732967e+09,'[["draw-hidden",{}]]');
INSERT INTO "entries" VALUES(1,17,'3519714daf8f43ddb87ebbd1b5ed78cb','change-rules','host',1.79827683524671387668e+09,'[["seating-withdrawn",{"round":2}],["rules-changed",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":true,"at_bell":"everyone-rolls","tie_break":"roll-each-team","rotation":"winners-move","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"2-2-2","finalists":4}}],["round-seated",{"round":2,"seating":[[8,9,5,12],[11,3,1,7],[10,4,2,6]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,18,'9c80d47e978a458db200ac342b14d8bb','keep-at-table','host',1.79827683525623965255e+09,'[["kept-at-table",{"player":7,"table":null}]]');
INSERT INTO "entries" VALUES(1,19,'64aaf81ed97d45bcbbae6da6e490f2bf','report-win','host',1.79827683526450252528e+09,'[["bell-rung",{"round":2,"by_timer":false,"by_table":1}],["result-set",{"round":2,"table":1,"winners":[8,5],"scores":[21,9],"buncos":{},"at":1798276835.2645025,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,20,'4feb91de3af1413fbd36728bc3d1d352','set-result','host',1.798276835276663065e+09,'[["result-set",{"round":2,"table":2,"winners":[11,1],"scores":null,"buncos":{},"at":1798276835.276663,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,21,'2855cdf3a7914bf28c7286922580d562','set-result','host',1.79827683528636550905e+09,'[["result-set",{"round":2,"table":3,"winners":[10,2],"scores":null,"buncos":{},"at":1798276835.2863655,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":3,"seating":[[12,9,11,1],[3,7,10,2],[4,6,8,5]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,22,'efcc35c5292441ffa212aeb8a83ec36a','start-finals','host',1.79827683529424500472e+09,'[["seating-withdrawn",{"round":3}],["finals-called",{}],["lots-drawn",{"order":[1,4,6,11,2,7,8,3,12,5,10,9]}],["round-seated",{"round":3,"seating":[[1,8,10,3]],"teams":false,"drawn":false,"final":true}]]');
INSERT INTO "entries" VALUES(1,23,'0289484f4fba447b8ce605d656b45562','report-win','host',1.79827683530712842938e+09,'[["result-set",{"round":3,"table":1,"winners":[10],"scores":null,"buncos":{},"at":1798276835.3071284,"minis":{},"wipeouts":{},"reported":true}],["door-drawn",{"order":[5,11,7,3,10,2,8,9,12,4,6,1]}]]');
INSERT INTO "entries" VALUES(2,1,'','open-night','host',1.79827683532230067249e+09,'[["night-opened",{"rules":{"games":1,"layout":"individual","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":13,"name":"Mona","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[1,2,3,4,5],[6,7,8,9],[10,11,12,13]],"teams":false,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(2,2,'ade440000a094fcba3b85cc2ff6ef088','report-win','host',1.79827683535348296171e+09,'[["bell-rung",{"round":1,"by_timer":false,"by_table":1}],["result-set",{"round":1,"table":1,"winners":[1],"scores":null,"buncos":{},"at":1798276835.353483,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(2,3,'3c58be1ce05644778588158e940384d3','report-win','host',1.79827683536838531493e+09,'[["result-set",{"round":1,"table":2,"winners":[6],"scores":null,"buncos":{},"at":1798276835.3683853,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(2,4,'5ddc43b42ebd425dbd338cd511faed01','report-win','host',1.79827683537894058227e+09,'[["result-set",{"round":1,"table":3,"winners":[10],"scores":null,"buncos":{},"at":1798276835.3789406,"minis":{},"wipeouts":{},"reported":true}],["round-seated",{"round":2,"seating":[[4,6,1,2,3],[7,8,9,10],[13,5,11,12]],"teams":false,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(2,5,'5017ac4c29f0412cbb34277459c86069','start-round','host',1.7982768353856234551e+09,'[["round-started",{"round":2,"at":1798276835.3856235}]]');
INSERT INTO "entries" VALUES(2,6,'bf87a035497046888397d665b526bbf6','roll','host',1.79827683539761352536e+09,'[["rolled",["bf87a035497046888397d665b526bbf6",2,1,0,4,4,null,"turn",3,false,false,false,1798276835.3976135]]]');
INSERT INTO "entries" VALUES(2,7,'3e2ba33232c047818e9b087eb955a372','announce','host',1.79827683540449500079e+09,'[["announced",{"text":"Cake","at":1798276835.404495,"until":null}]]');
INSERT INTO "entries" VALUES(3,1,'','open-night','host',1.79827683541031932835e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"stay","partners":"keep","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"same-chairs","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[1,2,3,4],[5,6,7,8]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(3,2,'7051ae81f6c948ba888b9f4ebc32ede8','set-result','host',1.79827683543011236188e+09,'[["result-set",{"round":1,"table":1,"winners":[1,3],"scores":null,"buncos":{},"at":1798276835.4301124,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,3,'45c23769d974483b8be1932e4ea27eb3','set-result','host',1.79827683543624043463e+09,'[["result-set",{"round":1,"table":2,"winners":[5,7],"scores":null,"buncos":{},"at":1798276835.4362404,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[4,1,2,3],[8,5,6,7]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(4,1,'','open-night','host',1.79827683551863861085e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[9,4,1,6],[7,12,10,3],[8,11,2,5]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(4,2,'a4ab49272c80489aa48931e1ff5f39a8','shout-bunco','host',1.7982768355524361134e+09,'[["bunco-shouted",{"roll":["a4ab49272c80489aa48931e1ff5f39a8",1,3,0,2,2,[1,1,1],"bunco",21,true,false,false,1798276835.552436]}]]');
INSERT INTO "entries" VALUES(4,3,'dc7decb687bc4a1fa6dbf93305c0de6f','set-result','host',1798276835.5661,'[["result-set",{"round":1,"table":1,"winners":[9,1],"scores":null,"buncos":{},"at":1798276835.5661,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(4,4,'94514cc3a9444883a208da0ab534f2df','set-result','host',1.79827683557150459292e+09,'[["result-set",{"round":1,"table":2,"winners":[7,10],"scores":null,"buncos":{},"at":1798276835.5715046,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(4,5,'3f78a60969c34c46949ccffd256914e9','set-result','host',1.79827683557513761519e+09,'[["result-set",{"round":1,"table":3,"winners":[8,2],"scores":null,"buncos":{},"at":1798276835.5751376,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[10,7,1,9],[12,3,8,2],[11,5,4,6]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(4,6,'39c19178b8b9450bb4a17d923c0edab3','end-night','host',1.79827683557863497731e+09,'[["night-ended",{"at":1798276835.578635}]]');
CREATE TABLE nights (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	players INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, entries INTEGER DEFAULT '0' NOT NULL, club TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'MMZQL','08f77e994d11a1aa418e5eaba719052cfaffe5044a9fd6d4471636fda2ab704a','Høstfest',1.79827683505652713771e+09,12,1,1.79827683506288766865e+09,1,NULL);
INSERT INTO "nights" VALUES(2,'BJTHS','b594ad0c852ff0d401cb1b6255a8d0bf1c4bfad350819440858313fbb38a158a','',1.79827683532230067249e+09,13,0,1.79827683532591176031e+09,1,NULL);
INSERT INTO "nights" VALUES(3,'XTMQP','4e28edb0db0f3a078591d907e1ffc2e00dd0b6cff13bcd628b79f38e32a68238','',1.79827683541031932835e+09,8,0,1.79827683541343569762e+09,1,NULL);
INSERT INTO "nights" VALUES(4,'MPXKD','3b8ec657e870923725f37872ec58c669ef0b2c60ff7a3a5c4b7ff813e6f0daed','Dicey Dames',1.79827683551863861085e+09,12,1,1.79827683552216553686e+09,1,'JRQVCJFVQLQD');
CREATE TABLE rule_sets (
	shelf TEXT NOT NULL, 
	name TEXT NOT NULL, 
	toml TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (shelf, name)
);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('guest_address','');
CREATE TABLE shelved (
	shelf TEXT NOT NULL, 
	night INTEGER NOT NULL, 
	generation INTEGER NOT NULL, 
	PRIMARY KEY (shelf, night), 
	FOREIGN KEY(night) REFERENCES nights (id) ON DELETE CASCADE
);
CREATE INDEX ix_nights_used_at ON nights (used_at);
CREATE INDEX ix_shelved_night ON shelved (night);
CREATE INDEX ix_rule_sets_used_at ON rule_sets (used_at);
CREATE INDEX ix_clubs_used_at ON clubs (used_at);
CREATE INDEX ix_nights_club ON nights (club);
COMMIT;
