BEGIN TRANSACTION;
CREATE TABLE bunco_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT bunco_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "bunco_version" VALUES('0005');
CREATE TABLE club_parts (
	club TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (club, kind, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','1','{"id":1,"name":"Anne","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','2','{"id":2,"name":"Bea","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','3','{"id":3,"name":"Cato","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','4','{"id":4,"name":"Dina","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','5','{"id":5,"name":"Eve","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','6','{"id":6,"name":"Finn","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','7','{"id":7,"name":"Gro","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','8','{"id":8,"name":"Hans","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','9','{"id":9,"name":"Ida","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','10','{"id":10,"name":"Jon","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','11','{"id":11,"name":"Kari","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','12','{"id":12,"name":"Liv","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','13','{"id":13,"name":"Sally","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','people','14','{"id":14,"name":"Tove","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','3','{"id":3,"starts":"2031-03-13T19:00:00","host":3,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','4','{"id":4,"starts":"2031-04-10T19:00:00","host":4,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','5','{"id":5,"starts":"2031-05-08T19:00:00","host":5,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','6','{"id":6,"starts":"2031-06-12T19:00:00","host":6,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','7','{"id":7,"starts":"2031-07-10T19:00:00","host":7,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','8','{"id":8,"starts":"2031-08-14T19:00:00","host":8,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','9','{"id":9,"starts":"2031-09-11T19:00:00","host":9,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','10','{"id":10,"starts":"2031-10-09T19:00:00","host":10,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','11','{"id":11,"starts":"2031-11-13T19:00:00","host":11,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','12','{"id":12,"starts":"2031-12-11T19:00:00","host":12,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','1','{"id":1,"at":1798704094.5670238,"by":0,"what":"settings","person":null,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','2','{"id":2,"at":1798704094.6224189,"by":0,"what":"added","person":null,"meeting":13,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','13','{"id":13,"starts":"2019-03-14T19:00:00","host":null,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":{"version":0,"cards":{"1":{"wins":11,"losses":7,"buncos":2,"winnings":2500},"2":{"wins":0,"losses":0,"buncos":0,"winnings":0},"3":{"wins":0,"losses":0,"buncos":0,"winnings":0},"4":{"wins":0,"losses":0,"buncos":0,"winnings":0}},"left_over":0,"prizes":[{"prize":{"category":"most-wins","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},"winners":[1],"amount":2500}],"other_currency":""},"revision":0,"revised_at":1798704094.622608}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','3','{"id":3,"at":1798704094.6645398,"by":0,"what":"results","person":null,"meeting":13,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','4','{"id":4,"at":1798704094.7274678,"by":null,"what":"started","person":null,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','settings','0','{"name":"Dicey Dames","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"monthly","seats":12,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"table_names":[],"currency":"USD","made":13,"last_host":1,"generations":{},"language":"en","caller_mode":false,"place":"","note":"","theme":"luau","dues":500,"dues_per":"meeting","last_id":14,"party":false,"house_notes":"Winner brings dessert."}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":1,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":"RDVDQ","started_early":"2026-12-31T02:01:00","players":[1,2,3,4,5,6,7,8,9,10,11,12],"names":["Anne","Bea","Cato","Dina","Eve","Finn","Gro","Hans","Ida","Jon","Kari","Liv"],"summary":{"version":6,"cards":{"1":{"wins":0,"losses":1,"buncos":1,"winnings":4000},"2":{"wins":1,"losses":0,"buncos":0,"winnings":0},"3":{"wins":0,"losses":1,"buncos":0,"winnings":0},"4":{"wins":0,"losses":1,"buncos":0,"winnings":0},"5":{"wins":1,"losses":0,"buncos":0,"winnings":0},"6":{"wins":1,"losses":0,"buncos":0,"winnings":0},"7":{"wins":0,"losses":1,"buncos":0,"winnings":0},"8":{"wins":1,"losses":0,"buncos":0,"winnings":0},"9":{"wins":0,"losses":1,"buncos":0,"winnings":0},"10":{"wins":0,"losses":1,"buncos":0,"winnings":0},"11":{"wins":1,"losses":0,"buncos":0,"winnings":0},"12":{"wins":1,"losses":0,"buncos":0,"winnings":0}},"left_over":2000,"prizes":[{"prize":{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},"winners":[1],"amount":4000}],"other_currency":""},"revision":1,"revised_at":1798704094.7275379}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','14','{"id":14,"starts":"2032-01-08T19:00:00","host":1,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.9502928}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','payments','a','{"id":"a","amount":1250,"note":"Snacks","at":1798704094.985437,"voided":false,"payer":null,"period":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','5','{"id":5,"at":1798704094.985437,"by":0,"what":"line-added","person":null,"meeting":null,"amount":1250,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','6','{"id":6,"at":1798704094.992146,"by":0,"what":"line-added","person":null,"meeting":null,"amount":300,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','payments','b','{"id":"b","amount":300,"note":"","at":1798704094.992146,"voided":true,"payer":null,"period":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','7','{"id":7,"at":1798704094.9990993,"by":0,"what":"line-voided","person":null,"meeting":null,"amount":300,"text":""}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','meetings','2','{"id":2,"starts":"2031-02-13T19:00:00","host":2,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[3],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704094.3130908}');
INSERT INTO "club_parts" VALUES('MVPGDHZDKPPL','changes','8','{"id":8,"at":1798704095.0124614,"by":null,"what":"away","person":3,"meeting":2,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','settings','0','{"name":"Boo! Bunco","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"none","seats":null,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"table_names":[],"currency":"USD","made":1,"last_host":0,"generations":{},"language":"en","caller_mode":false,"place":"12 Elm Street","note":"","theme":"halloween","dues":0,"dues_per":"meeting","last_id":1,"party":true,"house_notes":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','people','1','{"id":1,"name":"Ann","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','1','{"id":1,"at":1798704095.102842,"by":1,"what":"joined","person":1,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','2','{"id":2,"at":1798704095.102842,"by":1,"what":"coming","person":1,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','people','2','{"id":2,"name":"Sue","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":1}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','3','{"id":3,"at":1798704095.1344082,"by":1,"what":"brings","person":1,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','4','{"id":4,"at":1798704095.1344082,"by":1,"what":"joined","person":2,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','5','{"id":5,"at":1798704095.1344082,"by":1,"what":"coming","person":2,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','people','3','{"id":3,"name":"Bo","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":null,"place":"","note":"","theme":"","skipped":false,"coming":[1,2],"waiting":[],"away":[],"confirmed":[1,2],"maybe":[3],"brings":{"1":"Dip"},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798704095.022945}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','6','{"id":6,"at":1798704095.2150388,"by":3,"what":"joined","person":3,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('LPPSCBQLCKRV','changes','7','{"id":7,"at":1798704095.2150388,"by":3,"what":"maybe","person":3,"meeting":1,"amount":0,"text":""}');
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, by_visitor BOOLEAN DEFAULT 0 NOT NULL, last_date DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('MVPGDHZDKPPL','a8ece2b89ab8b425a9963f7488274ed9cecf5b44a4fbda885cae2ba9022025c1',1.79870409501269531244e+09,0,1957222800.0);
INSERT INTO "clubs" VALUES('LPPSCBQLCKRV','a54c04af9ea7bfcf34e1331fb8c4dc5e7dfaff07e82dbcac50e5f8611f46d3f7',1.79870409521529746052e+09,0,1925773200.0);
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
INSERT INTO "entries" VALUES(1,1,'','open-night','host',1.79870409349610495567e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-wins","label":"","place":1,"share":{"amount":5000,"basis_points":0,"rest":false},"further":false},{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},{"category":"most-losses","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":3000,"charity":{"amount":0,"basis_points":0,"rest":true},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false,"edition":2}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"Høstfest 🍁","starts":1798704093.496105,"timezone":"","place":"","note":"","theme":"fall"}}],["groups-set",{"groups":[{"players":[1,2],"table":2}]}],["paid-set",{"players":[1,2,4,5,7,8,10,11],"paid":true}],["currency-set",{"currency":"USD"}],["prices-set",{"prices":{"1":3000,"2":4500,"4":3000,"5":4500,"7":3000,"8":4500,"10":3000,"11":4500},"usual":3000}],["house-notes-set",{"text":"Wear a hat.\nNo phones at dessert."}],["round-seated",{"round":1,"seating":[[8,3,4,7],[12,1,6,2],[11,5,10,9]],"teams":true,"drawn":true,"final":false,"at":1798704093.496105}]]');
INSERT INTO "entries" VALUES(1,2,'t0vyKaCDRAmNVwSH','set-fundraiser','host',1.79870409368493819239e+09,'[["fundraiser-set",{"fundraiser":{"goal":100000,"sponsors":[{"name":"Elm Bakery","table":2},{"name":"Ace","table":0}],"baskets":["Spa","Wine"],"payment_link":"https://pay.example.org/x"}}]]');
INSERT INTO "entries" VALUES(1,3,'beb45a50c626498b89b18390aebc88fb','add-money','host',1.79870409372925257676e+09,'[["line-added",{"line":{"id":"1","amount":20000,"note":"Mulligans","at":1798704093.7292526,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,4,'a899471b9bc64ed8b7140de4b0ceffda','add-money','host',1798704093.75278,'[["line-added",{"line":{"id":"2","amount":-15000,"note":"Hall","at":1798704093.75278,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,5,'ccd38d8731744d719579d130e0f7bfab','add-money','host',1.79870409377256774896e+09,'[["line-added",{"line":{"id":"3","amount":500,"note":"Oops","at":1798704093.7725677,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,6,'3f5e78f179e24c54986587cf23716188','void-money','host',1.79870409379043436049e+09,'[["line-voided",{"line":"3"}]]');
INSERT INTO "entries" VALUES(1,7,'58275cfe34d24e6e842cb21f7d1e341c','hold-draw','host',1.79870409380847072599e+09,'[["draw-held",{"number":1,"raffle":{"label":"","among":"everyone","first":0,"last":0,"takings":12000,"currency":"USD","prefix":"","digits":0},"winner":2,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,8,'LZk-LbnI-n8SV0bo','set-takings','host',1.79870409383415508271e+09,'[["takings-set",{"number":1,"takings":12800}]]');
INSERT INTO "entries" VALUES(1,9,'Y1PiFVIEV3imAGS8','hold-draw','host',1.79870409389266800882e+09,'[["draw-held",{"number":2,"raffle":{"label":"Spa","among":"everyone","first":0,"last":0,"takings":0,"currency":"","prefix":"","digits":0},"winner":8,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,10,'d476143c8fb641ccb1259dd3ac116ace','shout-bunco','host',1.79870409392885470395e+09,'[["bunco-shouted",{"roll":["d476143c8fb641ccb1259dd3ac116ace",1,2,1,2,2,[1,1,1],"bunco",21,true,false,false,1798704093.9288547]}]]');
INSERT INTO "entries" VALUES(1,11,'8090e985e26441f9997bcf5bf79f98f9','set-result','host',1.79870409394826650615e+09,'[["result-set",{"round":1,"table":1,"winners":[8,4],"scores":null,"buncos":{},"at":1798704093.9482665,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,12,'a5439d8653a14a89a3311732602efe3f','set-result','host',1.79870409395928692814e+09,'[["result-set",{"round":1,"table":2,"winners":[12,6],"scores":null,"buncos":{},"at":1798704093.959287,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,13,'286daf6125844182875038c25f9927e7','set-result','host',1.79870409398257279391e+09,'[["result-set",{"round":1,"table":3,"winners":[11,10],"scores":null,"buncos":{},"at":1798704093.9825728,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[4,6,12,8],[2,10,11,1],[3,7,9,5]],"teams":true,"drawn":false,"final":false,"at":1798704093.9825728}]]');
INSERT INTO "entries" VALUES(1,14,'eb5b31a41ff24e4483cfc3d90d533c7a','set-result','host',1.79870409403196907047e+09,'[["result-set",{"round":2,"table":1,"winners":[4,12],"scores":null,"buncos":{},"at":1798704094.031969,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,15,'4f0354d162984c0d93cae40c5d5a964f','set-result','host',1.7987040940618467331e+09,'[["result-set",{"round":2,"table":2,"winners":[2,11],"scores":null,"buncos":{},"at":1798704094.0618467,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,16,'21f8bb67be1e4ce99a0a3b4d470294d2','set-result','host',1.79870409407555890079e+09,'[["result-set",{"round":2,"table":3,"winners":[3,9],"scores":null,"buncos":{},"at":1798704094.075559,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(2,1,'','open-night','host',1.79870409409023380284e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true,"edition":2}],["virtual-dice-set",{"dice":{"seats":0,"fill_tables":false,"one_device":false,"pace":"human","countdown":15,"call_seconds":5,"practice":false,"only_if_disconnected":true}}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"","starts":1798704094.0902338,"timezone":"","place":"","note":"","theme":"#7b2ff7 🎸"}}],["round-seated",{"round":1,"seating":[[1,2,3]],"teams":false,"drawn":true,"final":false,"at":1798704094.0902338}]]');
INSERT INTO "entries" VALUES(3,1,'','open-night','host',1.79870409471470952037e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false,"edition":2}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"Dicey Dames","starts":1798704060.0,"timezone":"America/Chicago","place":"","note":"","theme":"luau"}}],["house-notes-set",{"text":"Winner brings dessert."}],["round-seated",{"round":1,"seating":[[2,3,11,4],[8,1,5,9],[12,10,6,7]],"teams":true,"drawn":true,"final":false,"at":1798704094.7147095}]]');
INSERT INTO "entries" VALUES(3,2,'56f07875dacd462f8a0fc7c2e5191c0f','shout-bunco','host',1.79870409480059766766e+09,'[["bunco-shouted",{"roll":["56f07875dacd462f8a0fc7c2e5191c0f",1,2,1,1,1,[1,1,1],"bunco",21,true,false,false,1798704094.8005977]}]]');
INSERT INTO "entries" VALUES(3,3,'7905bde344584033a3be90cd196af4c8','set-result','host',1.79870409483182573315e+09,'[["result-set",{"round":1,"table":1,"winners":[2,11],"scores":null,"buncos":{},"at":1798704094.8318257,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,4,'5452968a252f4ac7a0a942cadf34db73','set-result','host',1.79870409485958242419e+09,'[["result-set",{"round":1,"table":2,"winners":[8,5],"scores":null,"buncos":{},"at":1798704094.8595824,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,5,'0dc2045f7e864bc694d4313bde132d8b','set-result','host',1.79870409488761234285e+09,'[["result-set",{"round":1,"table":3,"winners":[12,6],"scores":null,"buncos":{},"at":1798704094.8876123,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[11,2,8,5],[1,9,6,12],[7,10,3,4]],"teams":true,"drawn":false,"final":false,"at":1798704094.8876123}]]');
INSERT INTO "entries" VALUES(3,6,'b90b94fcc5d041778ffa13849ff278d2','end-night','host',1.79870409493057513234e+09,'[["night-ended",{"at":1798704094.9305751}]]');
CREATE TABLE former_shelves (
	shelf TEXT NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (shelf)
);
CREATE TABLE nights (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	players INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, entries INTEGER DEFAULT '0' NOT NULL, club TEXT, by_visitor BOOLEAN DEFAULT 0 NOT NULL, host_resets INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'MDGCQ','4d15e24957d950c545d37a12595ad0ba40dee94bbed03863c83ef97594c01b19','Høstfest 🍁',1.79870409349610495567e+09,12,1,1.79870409351965928074e+09,1,NULL,0,0);
INSERT INTO "nights" VALUES(2,'XZQCV','b957600a33af9df422da208fe54d791c57b6f3ab001601fa2e27873652c7ab67','',1.79870409409023380284e+09,3,0,1.79870409411184048647e+09,1,NULL,0,0);
INSERT INTO "nights" VALUES(3,'RDVDQ','556fe5745327ffd70f269dc5d13a1108a12f0bdae722b0c52896d8df5c106bd3','Dicey Dames',1.79870409471470952037e+09,12,1,1.79870409472738862033e+09,1,'MVPGDHZDKPPL',0,0);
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
	generation INTEGER NOT NULL, maker BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (shelf, night), 
	FOREIGN KEY(night) REFERENCES nights (id) ON DELETE CASCADE
);
CREATE TABLE shelved_clubs (
	shelf TEXT NOT NULL, 
	club TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	PRIMARY KEY (shelf, club), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
CREATE INDEX ix_nights_used_at ON nights (used_at);
CREATE INDEX ix_shelved_night ON shelved (night);
CREATE INDEX ix_rule_sets_used_at ON rule_sets (used_at);
CREATE INDEX ix_clubs_used_at ON clubs (used_at);
CREATE INDEX ix_nights_club ON nights (club);
CREATE INDEX ix_shelved_clubs_club ON shelved_clubs (club);
CREATE INDEX ix_former_shelves_merged_into ON former_shelves (merged_into);
COMMIT;
