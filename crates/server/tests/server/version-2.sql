-- The rows of a database of schema version 2, as its release wrote them, but with times in the year 2100 so that
-- nothing lapses. Never edit it. A token is 32 times one character: 0 to 5 in Ms Rao's room, 9 removed from it, a in an
-- ended room, and b and c at a table for two. version-2.txt has what that release sent to some of them.
CREATE TABLE migrations (number BIGINT PRIMARY KEY);
INSERT INTO migrations (number) VALUES
(1),
(2);
INSERT INTO tables (id, version, state, changed_at, kind, room_id, deadline) VALUES
('01a2ce17e2eacd1b4ba4b6e0', 24, '{"members":[{"shown":{"id":0,"name":"Ms Rao","plays":false,"score":0,"games":0},"holder":"84e0c0eafaa95a34c293f278ac52e45c"},{"shown":{"id":1,"name":"Ana","plays":true,"score":0,"games":0},"holder":"8a83665f3798727f14f92ad0e6c99fda"},{"shown":{"id":2,"name":"Ben","plays":true,"score":0,"games":0},"holder":"0d6ba19b62531ccb0deb8804313eca28"},{"shown":{"id":3,"name":"காவ்யா","plays":true,"score":0,"games":0},"holder":"deb0e38ced1e41de6f92e70e80c418d2"},{"shown":{"id":4,"name":"Dev","plays":true,"score":0,"games":0},"holder":"ca02a7bbd898b4cdf99e60c923abcf11"},{"shown":{"id":5,"name":"Eli","plays":true,"score":0,"games":0},"holder":"b235d9133396f6aa4f6e6a6d6c6cc16b"}],"next_member":7,"expected":["Fay","Gus"],"invitation":{"code":"319216","code_expires_at":4102444800000,"secret":"3a1b3554cffdf53b4fcc52e7c649b4df","secret_expires_at":4102444800000},"is_closed":false,"is_ended":false,"listings":[{"id":"01a2ce17e9018bc54a1ea7ab","laid":9,"by":null,"game":"tic-tac-toe","rules":[],"seats":[{"member":1,"joined":true,"left":true},{"member":5,"joined":true,"left":false}],"stage":"over","result":{"winners":[1],"by":"resignation"},"pairing":[0,0]},{"id":"01a2ce17f48169036ca61a71","laid":18,"by":null,"game":"tic-tac-toe","rules":[],"seats":[{"member":4,"joined":true,"left":false},{"member":1,"joined":true,"left":false}],"stage":"playing","result":null,"pairing":[1,0]},{"id":"01a2ce17f481079de4d11d9e","laid":18,"by":null,"game":"tic-tac-toe","rules":[],"seats":[{"member":5,"joined":false,"left":false},{"member":3,"joined":false,"left":false}],"stage":"waiting","result":null,"pairing":[1,1]},{"id":"01a2ce17f8e2155a67d89ba4","laid":21,"by":1,"game":"cassino","rules":[],"seats":[{"member":1,"joined":true,"left":false},{"member":2,"joined":true,"left":false},{"member":3,"joined":true,"left":false}],"stage":"playing","result":null,"pairing":null}],"contest":{"plan":{"game":"tic-tac-toe","rules":[],"players":[1,2,3,4,5],"format":{"system":{"swiss":{"rounds":3}},"games":2},"pause_seconds":null,"move_limit":200,"clock":{"seconds":3600,"increment":5}},"tournament":{"format":{"system":{"swiss":{"rounds":3}},"games":2},"seed":2688836543,"players":[{"name":"Ana"},{"name":"Ben","withdrawn":true},{"name":"காவ்யா"},{"name":"Dev"},{"name":"Eli"}],"rounds":[{"pairings":[{"players":[0,4],"games":["first","second"],"result":"draw"},{"players":[1,3],"result":"second"}],"byes":[2]},{"pairings":[{"players":[3,0]},{"players":[4,2]}],"byes":[]}],"stopped":false}},"next_round_at":null,"departures":[["ff312f8e5727b446f64f30d17061f613","removed"]],"forgotten":{}}', 4102444800000, 'room', NULL, NULL),
('01a2ce17e9018bc54a1ea7ab', 12, '{"settled":11,"round":2,"record":"Format: 1\nGame: tic-tac-toe\nFirst: x\nMoves:\nResult: o resigned\n","seats":[{"name":"Ana","holder":"8a83665f3798727f14f92ad0e6c99fda","points":2,"member":1,"left":true},{"name":"Eli","holder":"b235d9133396f6aa4f6e6a6d6c6cc16b","points":0,"member":5}],"host":null,"offer":null,"invitation":null,"in_room":{"room":"01a2ce17e2eacd1b4ba4b6e0","laid":9,"by":null,"started":true},"pairing":{"place":[0,0],"games":2,"move_limit":200},"clock":{"control":{"seconds":3600,"increment":5},"left":[3600000,3599780],"since":2597}}', 4102444800000, 'table', '01a2ce17e2eacd1b4ba4b6e0', NULL),
('01a2ce17f48169036ca61a71', 5, '{"settled":5,"round":1,"record":"Format: 1\nGame: tic-tac-toe\nFirst: x\nMoves: c n\n","seats":[{"name":"Dev","holder":"ca02a7bbd898b4cdf99e60c923abcf11","points":0,"member":4},{"name":"Ana","holder":"8a83665f3798727f14f92ad0e6c99fda","points":0,"member":1}],"host":null,"offer":null,"invitation":null,"in_room":{"room":"01a2ce17e2eacd1b4ba4b6e0","laid":18,"by":null,"started":true},"pairing":{"place":[1,0],"games":2,"move_limit":200},"clock":{"control":{"seconds":3600,"increment":5},"left":[3604774,3604791],"since":3032}}', 4102444800000, 'table', '01a2ce17e2eacd1b4ba4b6e0', 3607806),
('01a2ce17f481079de4d11d9e', 1, '{"settled":1,"round":1,"record":"Format: 1\nGame: tic-tac-toe\nFirst: x\nMoves:\n","seats":[{"name":"Eli","holder":"b235d9133396f6aa4f6e6a6d6c6cc16b","points":0,"member":5},{"name":"காவ்யா","holder":"deb0e38ced1e41de6f92e70e80c418d2","points":0,"member":3}],"host":null,"offer":null,"invitation":null,"in_room":{"room":"01a2ce17e2eacd1b4ba4b6e0","laid":18,"by":null,"started":false},"pairing":{"place":[1,1],"games":2,"move_limit":200},"clock":{"control":{"seconds":3600,"increment":5},"left":[3600000,3600000],"since":0}}', 4102444800000, 'table', '01a2ce17e2eacd1b4ba4b6e0', NULL),
('01a2ce17f8e2155a67d89ba4', 3, '{"settled":3,"round":1,"record":"Format: 1\nGame: cassino\nPlayers: 3\nDeck: 3h6s2d8d5c9d3sks7dqd8h4hkd7h3ctcqhasad7c6h5sthjh4cqckh4d9h2cjs9s5h6ckc2s4s2hts8s3dac6djc9c7sahqsjd8c5dtd\nMoves:\n","seats":[{"name":"Ana","holder":"8a83665f3798727f14f92ad0e6c99fda","points":0,"member":1},{"name":"Ben","holder":"0d6ba19b62531ccb0deb8804313eca28","points":0,"member":2},{"name":"காவ்யா","holder":"deb0e38ced1e41de6f92e70e80c418d2","points":0,"member":3}],"host":null,"offer":null,"invitation":null,"in_room":{"room":"01a2ce17e2eacd1b4ba4b6e0","laid":21,"by":1,"started":true}}', 4102444800000, 'table', '01a2ce17e2eacd1b4ba4b6e0', NULL),
('01a2ce17fc9066dcc6de709c', 2, '{"members":[{"shown":{"id":0,"name":"Nonna","plays":true,"score":0,"games":0},"holder":"3ba3f5f43b92602683c19aee62a20342"}],"next_member":1,"expected":[],"invitation":{"code":null,"code_expires_at":4102444800000,"secret":"3ecb3478484994afaa5ca3aab470f996","secret_expires_at":4102444800000},"is_closed":true,"is_ended":true,"listings":[],"contest":null,"next_round_at":null,"departures":[],"forgotten":{}}', 4102444800000, 'room', NULL, NULL),
('01a2ce17fd9b5d2d8c40f5cc', 3, '{"settled":3,"round":1,"record":"Format: 1\nGame: achi\nFirst: red\nMoves: c\n","seats":[{"name":"Livia","holder":"bdb339768bc5e4fecbe55a442056919b","points":0},{"name":"Marcus","holder":"cd93782b7fb95559de14f738b65988af","points":0}],"host":0,"offer":null,"invitation":null}', 4102444800000, 'table', NULL, NULL);
INSERT INTO tokens (hash, table_id) VALUES
('84e0c0eafaa95a34c293f278ac52e45c', '01a2ce17e2eacd1b4ba4b6e0'),
('8a83665f3798727f14f92ad0e6c99fda', '01a2ce17e2eacd1b4ba4b6e0'),
('0d6ba19b62531ccb0deb8804313eca28', '01a2ce17e2eacd1b4ba4b6e0'),
('deb0e38ced1e41de6f92e70e80c418d2', '01a2ce17e2eacd1b4ba4b6e0'),
('ca02a7bbd898b4cdf99e60c923abcf11', '01a2ce17e2eacd1b4ba4b6e0'),
('b235d9133396f6aa4f6e6a6d6c6cc16b', '01a2ce17e2eacd1b4ba4b6e0'),
('ff312f8e5727b446f64f30d17061f613', '01a2ce17e2eacd1b4ba4b6e0'),
('3ba3f5f43b92602683c19aee62a20342', '01a2ce17fc9066dcc6de709c'),
('bdb339768bc5e4fecbe55a442056919b', '01a2ce17fd9b5d2d8c40f5cc'),
('cd93782b7fb95559de14f738b65988af', '01a2ce17fd9b5d2d8c40f5cc');
INSERT INTO codes (code, table_id, address, expires_at) VALUES
('319216', '01a2ce17e2eacd1b4ba4b6e0', '127.0.0.1', 4102444800000);
INSERT INTO links (secret, table_id, expires_at) VALUES
('3a1b3554cffdf53b4fcc52e7c649b4df', '01a2ce17e2eacd1b4ba4b6e0', 4102444800000),
('3ecb3478484994afaa5ca3aab470f996', '01a2ce17fc9066dcc6de709c', 4102444800000);
INSERT INTO transfers (hash, holder, table_id, expires_at) VALUES
('dfb417454d7432715ecfaa33d89abdab', 'b235d9133396f6aa4f6e6a6d6c6cc16b', '01a2ce17e2eacd1b4ba4b6e0', 4102444800000);
INSERT INTO actions (table_id, id, answer, subject, answered_at) VALUES
('01a2ce17e2eacd1b4ba4b6e0', '84e0c0eafaa9:r0', '{"Ok":8}', '', 1798754003165),
('01a2ce17e2eacd1b4ba4b6e0', '84e0c0eafaa9:r1', '{"Ok":9}', '', 1798754003205),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t2', '{"Ok":2}', '01a2ce17e9018bc54a1ea7ab', 1798754003678),
('01a2ce17e2eacd1b4ba4b6e0', 'b235d9133396:t3', '{"Ok":3}', '01a2ce17e9018bc54a1ea7ab', 1798754003901),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t4', '{"Ok":4}', '01a2ce17e9018bc54a1ea7ab', 1798754004115),
('01a2ce17e2eacd1b4ba4b6e0', 'b235d9133396:t5', '{"Ok":5}', '01a2ce17e9018bc54a1ea7ab', 1798754004337),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t6', '{"Ok":6}', '01a2ce17e9018bc54a1ea7ab', 1798754004548),
('01a2ce17e2eacd1b4ba4b6e0', 'b235d9133396:t7', '{"Ok":7}', '01a2ce17e9018bc54a1ea7ab', 1798754004768),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t8', '{"Ok":8}', '01a2ce17e9018bc54a1ea7ab', 1798754004993),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t9', '{"Ok":9}', '01a2ce17e9018bc54a1ea7ab', 1798754005218),
('01a2ce17e2eacd1b4ba4b6e0', 'b235d9133396:t10', '{"Ok":10}', '01a2ce17e9018bc54a1ea7ab', 1798754005434),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t11', '{"Ok":11}', '01a2ce17e9018bc54a1ea7ab', 1798754005654),
('01a2ce17e2eacd1b4ba4b6e0', '0d6ba19b6253:t12', '{"Ok":2}', '01a2ce17e901be15a4a388f3', 1798754005873),
('01a2ce17e2eacd1b4ba4b6e0', 'ca02a7bbd898:t13', '{"Ok":3}', '01a2ce17e901be15a4a388f3', 1798754006097),
('01a2ce17e2eacd1b4ba4b6e0', '84e0c0eafaa9:r14', '{"Ok":17}', '', 1798754006125),
('01a2ce17e2eacd1b4ba4b6e0', '84e0c0eafaa9:sent-before', '{"Ok":18}', '', 1798754006145),
('01a2ce17e2eacd1b4ba4b6e0', 'ca02a7bbd898:t15', '{"Ok":2}', '01a2ce17f48169036ca61a71', 1798754006595),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t16', '{"Ok":3}', '01a2ce17f48169036ca61a71', 1798754006816),
('01a2ce17e2eacd1b4ba4b6e0', 'ca02a7bbd898:t17', '{"Ok":4}', '01a2ce17f48169036ca61a71', 1798754007042),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:t18', '{"Ok":5}', '01a2ce17f48169036ca61a71', 1798754007251),
('01a2ce17e2eacd1b4ba4b6e0', '8a83665f3798:r19', '{"Ok":21}', '', 1798754007266),
('01a2ce17e2eacd1b4ba4b6e0', '0d6ba19b6253:t20', '{"Ok":2}', '01a2ce17f8e2155a67d89ba4', 1798754007707),
('01a2ce17e2eacd1b4ba4b6e0', 'deb0e38ced1e:t21', '{"Ok":3}', '01a2ce17f8e2155a67d89ba4', 1798754007931),
('01a2ce17e2eacd1b4ba4b6e0', '84e0c0eafaa9:r22', '{"Ok":24}', '', 1798754007961),
('01a2ce17fc9066dcc6de709c', '3ba3f5f43b92:r23', '{"Ok":2}', '', 1798754008234),
('01a2ce17fd9b5d2d8c40f5cc', 'bdb339768bc5:m', '{"Ok":3}', '', 1798754008933);
UPDATE uptime SET milliseconds = 6200, seen_at = 0;
