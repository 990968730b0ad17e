package classlist

// laterHeaders are those that the first release did not know. They count where languages has no meaning.
//
//nolint:misspell // the words are in many languages
var laterHeaders = []language{
	turkish,
	{page: anyPage, headers: map[column]string{ // English
		classColumn: "form group,form class,class group,current class,home room,homeroom name,homeroom class,home group,roll class,roll group," +
			"registration form,registration class,reg form,official class,main class,primary class",
		yearColumn: "current grade,current year,current nc year,year level,nc year actual,national curriculum year",
		idColumn: "person id,import id,external id,unique id,unique identifier,unique number,local id,state id,state number,ssid,sasid,lasid," +
			"district id,mis id,sis number,arbor id,uuid,guid,admission id,enrolment number,enrollment number,registration number,perm id",
		unwantedColumn: "dob,birthday,birthdate,pin,passcode,pass,initial password",
	}},
	{page: baltic, headers: map[column]string{ // Lithuanian
		classColumn:    "dabartinė klasė,klasės grupė",
		idColumn:       "unikalus id,išorinis id,asmens id,bylos numeris,asmens bylos numeris,registro nr",
		unwantedColumn: "slaptažodis,asmens kodas,gimimo data",
	}},
	{page: western, headers: map[column]string{ // German
		classColumn:    "aktuelle klasse,klassenname,klassenkürzel,stammgruppe,schulklasse",
		idColumn:       "personen-id,eindeutige id,eindeutige nummer,interne id,interne id-nummer,externer schlüssel,schlüssel extern,schülerid,schülerkennzahl,lokales differenzierungsmerkmal",
		unwantedColumn: "passwort,kennwort,geburtsdatum,geburtstag",
	}},
	{page: western, headers: map[column]string{ // Spanish
		classColumn:    "grupo clase,grupo de referencia,grupo actual",
		idColumn:       "nº id escolar,número id escolar,número de identificación escolar,nº de identificación escolar,identificador escolar,identificador único,nº de expediente,número de expediente,nre,cial",
		unwantedColumn: "contraseña,dni,fecha de nacimiento",
	}},
	{page: western, headers: map[column]string{ // French
		classColumn:    "classe de rattachement,classe actuelle,classe principale,nom de la classe,libellé de la division,code division",
		idColumn:       "identifiant unique,identifiant national,numéro national,n° national,numéro ine,n° ine,id unique,identifiant interne,identifiant externe",
		unwantedColumn: "mot de passe,né le,né(e) le,date de naissance",
	}},
	{page: central, headers: map[column]string{ // Polish
		turnedColumn:   "dane ucznia,dane uczniów,dane dziecka,dane osobowe",
		classColumn:    "aktualna klasa,nazwa oddziału,nazwa klasy",
		idColumn:       "numer w księdze uczniów,nr ewidencyjny,numer ewidencyjny,unikalny identyfikator",
		numberColumn:   "numer w dzienniku",
		unwantedColumn: "hasło,pesel,data urodzenia",
	}},
	{page: western, headers: map[column]string{ // Portuguese
		classColumn:    "turma atual,nome da turma,designação da turma",
		idColumn:       "n.º de processo,n.º processo,número interno,nº interno,identificação única,código inep,ra",
		unwantedColumn: "senha,palavra-passe,data de nascimento",
	}},
	{page: cyrillic, headers: map[column]string{ // Ukrainian
		classColumn:    "поточний клас,клас навчання",
		idColumn:       "унікальний ідентифікатор,унікальний номер,№ особової справи",
		unwantedColumn: "пароль,дата народження",
	}},
	arabic,
	vietnamese,
	italian,
}
